package dev.opinions.internal;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import dev.opinions.api.TokenCounter;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Counts tokens of {@code o200k_base} with JTokkit, a word at a time, and remembers the counts of
 * recent words. That is exact, because no token runs from a word into the space after it. The table
 * holds hashes, not text: 56 bits of a word's hash, and its count in the other 8.
 */
public final class O200kCounter implements TokenCounter {
  public static final TokenCounter INSTANCE = new O200kCounter();

  private static final int SLOTS = 1 << 16;
  private static final long COUNT_BITS = 0xff;

  private final Lazy<Encoding> encoding =
      new Lazy<>(() -> Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE));
  private final AtomicLongArray recent = new AtomicLongArray(SLOTS);

  private O200kCounter() {}

  @Override
  public int count(String text) {
    int count = 0;
    int start = 0;
    for (int end = 1; end <= text.length(); end++) {
      // After anything but visible ASCII, a space may belong to a run of white space.
      if (end == text.length()
          || (text.charAt(end) == ' '
              && text.charAt(end - 1) > ' '
              && text.charAt(end - 1) < 127)) {
        count += countWord(text, start, end);
        start = end;
      }
    }
    return count;
  }

  private int countWord(String text, int start, int end) {
    long key = Hashes.of(text, start, end) & ~COUNT_BITS;
    int slot = (int) (key >>> 8) & (SLOTS - 1);
    long known = recent.getOpaque(slot);
    if ((known & ~COUNT_BITS) == key) {
      return (int) (known & COUNT_BITS);
    }
    int count = encoding.get().countTokensOrdinary(text.substring(start, end));
    if (count <= COUNT_BITS) {
      recent.setOpaque(slot, key | count);
    }
    return count;
  }
}
