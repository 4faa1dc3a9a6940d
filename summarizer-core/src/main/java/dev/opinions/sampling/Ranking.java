package dev.opinions.sampling;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Finds the highest values of an array in one pass, without sorting it. A heap holds the best so
 * far with the worst on top, so most entries cost one comparison and never reach the filter.
 */
final class Ranking {
  private final double[] values;
  private final int[] heap;
  private int size;

  private Ranking(double[] values, int capacity) {
    this.values = values;
    this.heap = new int[capacity];
  }

  /** Returns up to {@code wanted} indices that pass the filter, by falling value, then index. */
  static int[] top(double[] values, int wanted, IntPredicate filter) {
    return wanted == 0 ? new int[0] : new Ranking(values, wanted).scan(filter);
  }

  private int[] scan(IntPredicate filter) {
    int index = 0;
    for (; index < values.length && size < heap.length; index++) {
      if (filter.test(index)) {
        heap[size++] = index;
      }
    }
    for (int slot = size / 2 - 1; slot >= 0; slot--) {
      sink(heap[slot], slot);
    }
    while ((index = nextAboveWorst(index)) < values.length) {
      if (filter.test(index)) {
        sink(index, 0);
      }
      index++;
    }
    int found = size;
    while (size > 1) {
      int worst = heap[0];
      sink(heap[--size], 0);
      heap[size] = worst;
    }
    return Arrays.copyOf(heap, found);
  }

  private int nextAboveWorst(int from) {
    for (int index = from; index < values.length; index++) {
      if (values[index] > values[heap[0]]) {
        return index;
      }
    }
    return values.length;
  }

  private void sink(int index, int from) {
    int slot = from;
    for (int child; (child = 2 * slot + 1) < size; slot = child) {
      if (child + 1 < size && isWorse(heap[child + 1], heap[child])) {
        child++;
      }
      if (!isWorse(heap[child], index)) {
        break;
      }
      heap[slot] = heap[child];
    }
    heap[slot] = index;
  }

  private boolean isWorse(int first, int second) {
    return values[first] == values[second] ? first > second : values[first] < values[second];
  }
}
