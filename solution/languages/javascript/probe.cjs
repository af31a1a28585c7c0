// What an altered copy of a solution calls. ../../language.h describes each function.
"use strict";

const MOST_EVENTS = 1200;
const MOST_FIELDS = 12;

/** @type {string[]} */
let log = [];

/** @param {unknown} value @returns {string[]} */
function fieldsOf(value, depth = 0) {
  if (typeof value === "boolean") return [String(Number(value))];
  if (typeof value !== "object" || !value)
    return [
      String(value)
        .slice(0, 24)
        .replace(/[^\w-]/g, " "),
    ];
  return depth < 3
    ? Object.values(value)
        .slice(0, MOST_FIELDS)
        .flatMap((part) => fieldsOf(part, depth + 1))
    : [];
}

const probe = {
  variant: 0,
  fuel: 0,
  tick() {
    if (--probe.fuel < 0) throw new Error("out of fuel");
    return true;
  },
  /** @template T @param {number} site @param {T} value */
  see(site, value) {
    if (log.length === MOST_EVENTS) throw new Error("the log is full");
    log.push(`${site} ${fieldsOf(value).slice(0, MOST_FIELDS).join(" ")};`);
    return value;
  },
  /** @template T @param {number} site @param {Iterable<T>} values */
  *each(site, values) {
    for (const value of values) yield probe.see(site, value);
  },
  /** @template T @param {number} site @param {T} argument */
  called: (site, argument) => (probe.see(site, []), argument),
};

/** @param {string[]} settings @param {() => string} answer */
function runProbed([variant, fuel], answer) {
  Object.assign(probe, { variant: Number(variant), fuel: Number(fuel) });
  log = [];
  let text = "stopped";
  try {
    text = answer();
  } catch {
    // Most altered copies are wrong, and how is of no interest.
  }
  return `${text}\t${log.join("")}`;
}

module.exports = { probe, runProbed };
