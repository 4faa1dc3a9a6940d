package dev.opinions.internal;

/** Counts 64-bit keys without boxing them, by open addressing. Not safe for several threads. */
public final class Tally {
  private long[] keys = new long[1024];
  private int[] counts = new int[keys.length];
  private int size;

  public static long pair(int first, int second) {
    return (long) first << 32 | Integer.toUnsignedLong(second);
  }

  public void add(long key) {
    int slot = slotOf(key);
    keys[slot] = key;
    if (counts[slot]++ == 0 && 2 * ++size > keys.length) {
      grow();
    }
  }

  public int get(long key) {
    return counts[slotOf(key)];
  }

  private int slotOf(long key) {
    int slot = (int) Hashes.combine(0, key) & (keys.length - 1);
    while (counts[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    int[] oldCounts = counts;
    keys = new long[2 * oldKeys.length];
    counts = new int[keys.length];
    for (int old = 0; old < oldKeys.length; old++) {
      if (oldCounts[old] != 0) {
        int slot = slotOf(oldKeys[old]);
        keys[slot] = oldKeys[old];
        counts[slot] = oldCounts[old];
      }
    }
  }
}
