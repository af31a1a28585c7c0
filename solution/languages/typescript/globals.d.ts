// What a TypeScript solution may use without installing its types. The driver supplies the values.
/* eslint-disable @typescript-eslint/no-explicit-any -- these libraries bring no types here */
declare const _: any;
declare const console: any;
declare const describe: any, expect: any, it: any, test: any;
declare const module: any;
declare const process: any;
declare const require: any;

declare class Queue<T = any> {
  constructor(items?: T[]);
  static fromArray<T>(items: T[], ...options: any[]): Queue<T>;
  dequeue(): T;
  [member: string]: any;
}
declare class Structure<T = any, U = any> extends Queue<T> {
  constructor(...options: any[]);
  private readonly unused: U;
}
declare class Deque<T = any> extends Structure<T> {}
declare class PriorityQueue<T = any> extends Structure<T> {}
declare class MinPriorityQueue<T = any> extends Structure<T> {}
declare class MaxPriorityQueue<T = any> extends Structure<T> {}
declare class Heap<T = any> extends Structure<T> {}
declare class MinHeap<T = any> extends Structure<T> {}
declare class MaxHeap<T = any> extends Structure<T> {}
declare class Stack<T = any> extends Structure<T> {}
declare class EnhancedSet<T = any> extends Structure<T> {}
declare class LinkedList<T = any> extends Structure<T> {}
declare class DoublyLinkedList<T = any> extends Structure<T> {}
declare class BinarySearchTree<T = any> extends Structure<T> {}
declare class AvlTree<T = any> extends Structure<T> {}
declare class Trie<T = any> extends Structure<T> {}
declare class Graph<T = any, U = any> extends Structure<T, U> {}
declare class DirectedGraph<T = any, U = any> extends Structure<T, U> {}

declare module "@datastructures-js/*" {
  export {
    Queue,
    Deque,
    PriorityQueue,
    MinPriorityQueue,
    MaxPriorityQueue,
    Heap,
    MinHeap,
    MaxHeap,
    Stack,
    EnhancedSet,
    LinkedList,
    DoublyLinkedList,
    BinarySearchTree,
    AvlTree,
    Trie,
    Graph,
    DirectedGraph,
  };
}
declare module "*";
