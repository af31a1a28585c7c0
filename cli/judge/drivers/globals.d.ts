// What a TypeScript solution may use without importing it. driver.cjs supplies the values.
/* eslint-disable @typescript-eslint/no-explicit-any -- these libraries bring no types here */
declare const _: any;
declare const console: any;
declare const module: any;
declare const process: any;
declare const require: any;

declare class Queue<T = any> {
  constructor(items?: T[]);
  static fromArray<T>(items: T[]): Queue<T>;
  dequeue(): T;
  [member: string]: any;
}
declare class Deque<T = any> extends Queue<T> {}
declare class PriorityQueue<T = any> extends Queue<T> {
  constructor(...options: any[]);
}
declare class MinPriorityQueue<T = any> extends PriorityQueue<T> {}
declare class MaxPriorityQueue<T = any> extends PriorityQueue<T> {}
