package dev.opinions.internal.model;

/**
 * Finds a feature's row among sorted keys. The keys are hashes and so evenly spread: a directory
 * over their top bits leaves one or two to compare.
 */
public final class KeyIndex {
  private final int[] keys;
  private final int[] directory;
  private final int shift;

  /** Takes over an ascending array of distinct keys. */
  public KeyIndex(int[] keys) {
    this.keys = keys;
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(keys.length);
    shift = Features.KEY_BITS - bits;
    directory = new int[(1 << bits) + 1];
    for (int key : keys) {
      directory[(key >>> shift) + 1]++;
    }
    for (int bucket = 1; bucket < directory.length; bucket++) {
      directory[bucket] += directory[bucket - 1];
    }
  }

  /** Returns a key's row, or -1. */
  public int rowOf(int key) {
    int bucket = key >>> shift;
    for (int row = directory[bucket]; row < directory[bucket + 1]; row++) {
      if (keys[row] == key) {
        return row;
      }
    }
    return -1;
  }

  public int key(int row) {
    return keys[row];
  }

  public int size() {
    return keys.length;
  }
}
