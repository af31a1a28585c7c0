// What an altered copy of a solution calls. ../../probe.h describes each function.
"use strict";

const LONGEST_LOG = 50000;
const MOST_FIELDS = 12;
const LAST_INDEX = 15;
const BETWEEN_FIELDS = "\x1f";
const AFTER_RECORD = "\x1e";

const newLog = () => ({ text: "", count: 0, badIndex: "", tested: new Set(), rows: new Map() });
let log = newLog();

/** @param {unknown} value @returns {string[]} */
function fieldsOf(value, depth = 0) {
  if (typeof value !== "object" || !value)
    return [
      String(value)
        .slice(0, 24)
        .replace(/[^ -~\p{L}]/gu, "?"),
    ];
  return depth < 4
    ? Object.values(value)
        .slice(0, MOST_FIELDS)
        .flatMap((part) => fieldsOf(part, depth + 1))
    : [];
}

/** @param {number} site @param {unknown[]} values */
const recordOf = (site, values) =>
  [site, ...fieldsOf(values).slice(0, MOST_FIELDS)].join(BETWEEN_FIELDS) + AFTER_RECORD;

const probe = {
  variant: 0,
  fuel: 0,
  tick() {
    if (--probe.fuel < 0) throw new Error("out of fuel");
    return true;
  },
  /** @param {number} site @param {unknown[]} values */
  note(site, ...values) {
    probe.tick();
    log.badIndex = "";
    if (log.text.length < LONGEST_LOG) log.text += recordOf(site, values);
    return ++log.count;
  },
  /** @template T @param {number} site @param {T} value */
  see: (site, value) => (probe.note(site, value), value),
  /** @template T @param {number} site @param {Iterable<T>} values */
  *each(site, values) {
    for (const value of values) yield probe.see(site, value);
  },
  /** @template T @param {number} site @param {number} caller @param {T} argument */
  called: (site, caller, argument) => (probe.note(site, caller), argument),
  /** @template T @param {number} site @param {T} value @param {unknown} row
   * @param {unknown[]} indices */
  stored(site, value, row, ...indices) {
    if (indices.some((index) => typeof index === "number" && index > LAST_INDEX)) return value;
    if (!log.rows.has(row)) log.rows.set(row, log.rows.size + 1);
    probe.note(site, log.rows.get(row), ...indices, "=", value);
    return value;
  },
  /** @param {number} site @param {unknown} condition */
  test(site, condition) {
    const outcome = condition ? 1 : 0;
    if (!log.tested.has(2 * site + outcome)) probe.note(site, outcome);
    log.tested.add(2 * site + outcome);
    return condition;
  },
  /** @template T @param {number} site @param {unknown} items @param {T} index */
  at(site, items, index) {
    if (Array.isArray(items) && typeof index === "number" && (index < 0 || index >= items.length))
      log.badIndex = recordOf(site, [index, items.length]);
    return index;
  },
};

/** @param {string[]} settings @param {() => string} answer */
function runProbed([variant, fuel], answer) {
  Object.assign(probe, { variant: Number(variant), fuel: Number(fuel) });
  log = newLog();
  let text = "stopped";
  try {
    text = answer();
  } catch {
    // Most altered copies are wrong, and how is of no interest.
  }
  return `${text}\t${probe.fuel}\t${log.text}${log.badIndex}`;
}

module.exports = { probe, runProbed };
