package dev.opinions.internal;

/**
 * Fast 64-bit hashes that are the same on every machine. The embedded models are keyed by them, so
 * a change here means training the models again.
 */
public final class Hashes {
  private Hashes() {}

  /** Returns FNV-1a over the text's chars, scrambled. */
  public static long of(CharSequence text) {
    return of(text, 0, text.length());
  }

  static long of(CharSequence text, int from, int to) {
    long hash = 0xcbf29ce484222325L;
    for (int i = from; i < to; i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
    }
    return scramble(hash);
  }

  /** Returns a hash of an ordered pair. */
  public static long combine(long first, long second) {
    return scramble(first * 0x9e3779b97f4a7c15L + second);
  }

  /** The finalizer of SplitMix64. */
  private static long scramble(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
