package dev.opinions.sampling;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The few most relevant opinions that are unpicked and within the quotas, kept up to date as a
 * sample grows.
 *
 * <p>An opinion that the quotas refuse once stays refused, so the list is fed from a queue that is
 * walked once. The first queue is the head of the corpus's ranking, which all sample sizes share.
 * When a queue runs out, one pass over the corpus ranks only what is still admitted.
 */
final class Shortlist {
  /** Spares small samples a second pass over the corpus for the sake of a few refusals. */
  private static final int QUEUE_SLACK = 32;

  private final Candidates candidates;
  private final Quotas quotas;
  private final int[] head;
  private final int[] listed;
  private final BitSet picked = new BitSet();
  private int size;
  private int picksLeft;
  private int[] queue;
  private int position;
  private boolean lastQueue;
  private int fillPosition;

  Shortlist(Candidates candidates, int width) {
    this.candidates = candidates;
    quotas = new Quotas(candidates);
    listed = new int[width];
    head = candidates.mostRelevant(queueLength(candidates.maxPicks()));
    queue = head;
  }

  private int queueLength(int picks) {
    return 2 * picks + listed.length + QUEUE_SLACK;
  }

  /** Starts over, for a sample of this size. */
  void reset(int sampleSize) {
    quotas.reset(sampleSize);
    picked.clear();
    picksLeft = sampleSize;
    fillPosition = 0;
    startQueue(head, queueLength(candidates.maxPicks()));
    topUp();
  }

  /** Returns how many opinions are listed: none once the quotas block. */
  int size() {
    return size;
  }

  /** Returns a listed opinion, the most relevant first. */
  int get(int rank) {
    return listed[rank];
  }

  int[] toArray() {
    return Arrays.copyOf(listed, size);
  }

  boolean isSameAs(int[] opinions) {
    return Arrays.equals(listed, 0, size, opinions, 0, opinions.length);
  }

  /** Picks a listed opinion. */
  int take(int opinion) {
    picked.set(opinion);
    boolean usedUp = quotas.use(opinion);
    int kept = 0;
    for (int rank = 0; rank < size; rank++) {
      if (listed[rank] != opinion && (!usedUp || quotas.admit(listed[rank]))) {
        listed[kept++] = listed[rank];
      }
    }
    size = kept;
    if (--picksLeft > 0) {
      topUp();
    }
    return opinion;
  }

  /** Picks the most relevant opinion left, whatever the quotas say. */
  int takeBeyondQuotas() {
    while (picked.get(head[fillPosition])) {
      fillPosition++;
    }
    return head[fillPosition++];
  }

  private void topUp() {
    while (size < listed.length) {
      if (position < queue.length) {
        int opinion = queue[position++];
        if (quotas.admit(opinion)) {
          listed[size++] = opinion;
        }
      } else if (lastQueue) {
        return;
      } else {
        int wanted = queueLength(picksLeft);
        startQueue(candidates.mostRelevant(wanted, o -> quotas.admit(o) && !picked.get(o)), wanted);
      }
    }
  }

  private void startQueue(int[] opinions, int wanted) {
    queue = opinions;
    lastQueue = opinions.length < wanted;
    position = 0;
    size = 0;
  }
}
