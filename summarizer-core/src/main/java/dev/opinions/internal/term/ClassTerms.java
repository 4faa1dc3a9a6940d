package dev.opinions.internal.term;

import dev.opinions.internal.Order;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Class-based TF-IDF, as in Grootendorst, "BERTopic: Neural topic modeling with a class-based
 * TF-IDF procedure": a term's count in a class, times ln(1 + mean class size / its overall count).
 */
public final class ClassTerms {
  private static final int TERMS = 10;

  private ClassTerms() {}

  /** Returns the ten strongest terms of each class, given each class's passages. */
  public static List<List<String>> of(Terms terms, int[][] classes) {
    double meanSize =
        Arrays.stream(classes).flatMapToInt(Arrays::stream).mapToLong(p -> terms.in(p).length).sum()
            / (double) classes.length;
    return Arrays.stream(classes).map(passages -> strongest(terms, passages, meanSize)).toList();
  }

  private static List<String> strongest(Terms terms, int[] passages, double meanSize) {
    int[] counts = terms.countIn(passages);
    int[] used =
        IntStream.range(0, counts.length)
            .filter(t -> counts[t] > 0 && !terms.get(t).isSubject())
            .toArray();
    return Arrays.stream(
            Order.best(used, TERMS, t -> counts[t] * Math.log1p(meanSize / terms.get(t).uses())))
        .mapToObj(term -> terms.get(term).spelling())
        .toList();
  }
}
