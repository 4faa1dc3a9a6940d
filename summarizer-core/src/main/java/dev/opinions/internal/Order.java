package dev.opinions.internal;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Ranks indices by a score without boxing them. */
public final class Order {
  private Order() {}

  /**
   * Returns at most {@code limit} items whose score is above 0, the highest first. Scores are
   * compared as floats, and equal ones keep their order.
   */
  public static int[] best(int[] items, int limit, IntToDoubleFunction score) {
    long[] keys = new long[items.length];
    int count = 0;
    for (int i = 0; i < items.length; i++) {
      float value = (float) score.applyAsDouble(items[i]);
      if (value > 0) {
        // The bits of positive floats rise with their value.
        keys[count++] = Tally.pair(-Float.floatToIntBits(value), i);
      }
    }
    Arrays.sort(keys, 0, count);
    int[] best = new int[Math.min(limit, count)];
    Arrays.setAll(best, rank -> items[(int) keys[rank]]);
    return best;
  }

  /** Returns at most {@code limit} items, evenly spaced. */
  public static int[] spread(int[] items, int limit) {
    if (items.length <= limit) {
      return items;
    }
    int[] spread = new int[limit];
    Arrays.setAll(spread, i -> items[(int) ((long) i * items.length / limit)]);
    return spread;
  }
}
