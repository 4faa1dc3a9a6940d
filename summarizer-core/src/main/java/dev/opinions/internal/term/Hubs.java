package dev.opinions.internal.term;

import dev.opinions.internal.Order;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds the terms that are very common, and keep company with many others. */
final class Hubs {
  private static final double SHARE_OF_PASSAGES = 0.15;
  private static final int COMPANIONS = 100;

  /** Long reviews dilute a share, so the clear leader needs less if most opinions use it. */
  private static final double SHARE_FOR_LEADER = 0.1;

  private static final double LEAD = 1.25;

  private Hubs() {}

  static void mark(Terms terms) {
    int[] speaking =
        IntStream.range(0, terms.text().size()).filter(p -> terms.in(p).length > 0).toArray();
    int[] counts = terms.countIn(speaking);
    int[] ranked =
        Order.best(
            IntStream.range(0, counts.length).toArray(),
            counts.length,
            id -> terms.get(id).subject ? 0 : counts[id]);
    for (int rank = 0; rank + 1 < ranked.length; rank++) {
      int id = ranked[rank];
      boolean leads =
          rank == 0
              && counts[id] >= LEAD * counts[ranked[1]]
              && 2 * terms.get(id).opinions() >= terms.text().opinions().size();
      if (counts[id] < (leads ? SHARE_FOR_LEADER : SHARE_OF_PASSAGES) * speaking.length) {
        return;
      }
      int[] holders =
          Arrays.stream(speaking)
              .filter(p -> Arrays.stream(terms.in(p)).anyMatch(t -> t == id))
              .toArray();
      terms.get(id).hub =
          Arrays.stream(terms.countIn(holders)).filter(count -> count > 0).count() >= COMPANIONS;
    }
  }
}
