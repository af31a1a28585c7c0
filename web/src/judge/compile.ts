// From a solution in JavaScript or TypeScript to code that can run, or to its syntax error.
import { getLineInfo, type Options, parse, tokenizer } from "acorn";
import { transform } from "sucrase";

export interface Compiled {
  code: string;
  /** As a compiler would print it. */
  error?: string;
}

interface Fault {
  message: string;
  /** The offset in the code, from a parser that gives one. */
  pos?: number;
}

const AS_IN_NODE: Options = { ecmaVersion: "latest", allowReturnOutsideFunction: true };

function faultOf(action: () => unknown): Fault | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    return error as Fault;
  }
}

function describe(name: string, code: string, { message, pos }: Fault): Compiled {
  const line = pos === undefined ? "" : `:${getLineInfo(code, pos).line}`;
  return { code, error: `${name}${line}: error: ${message.replace(/ \(\d+:\d+\)$/, "")}` };
}

/** The browser decides, and mostly has the plainer words. Only acorn knows the place. */
function check(name: string, code: string): Compiled {
  const refusal = faultOf(() => new Function(code));
  if (!refusal) return { code };
  const { pos, message = "" } = faultOf(() => parse(code, AS_IN_NODE)) ?? {};
  if (pos === code.length) return describe(name, code, { pos, message: "Unexpected end of input" });
  const isUnclosed = message.startsWith("Unterminated");
  return describe(name, code, { pos, message: isUnclosed ? message : refusal.message });
}

/** Types are stripped, not checked. Each line keeps its number. */
function stripTypes(name: string, code: string): Compiled {
  try {
    const stripped = transform(code, {
      transforms: ["typescript", "imports"],
      disableESTransforms: true,
    });
    return check(name, stripped.code);
  } catch (error) {
    // Sucrase lets a string run on past its line, and so fails far from an unclosed quote.
    const early = faultOf(() => [...tokenizer(code, AS_IN_NODE)]);
    const isQuote = early?.message.startsWith("Unterminated string");
    return describe(name, code, early && isQuote ? early : (error as Fault));
  }
}

/** Python is compiled as it is loaded. */
export function compile(language: string, name: string, code: string): Compiled {
  if (language === "python") return { code };
  return (language === "typescript" ? stripTypes : check)(name, code);
}
