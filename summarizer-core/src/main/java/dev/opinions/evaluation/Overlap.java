package dev.opinions.evaluation;

/**
 * How many items, such as topics or words, a candidate has in common with a reference. Each measure
 * runs from 0 to 1, and is 0 if nothing matches, even if both sides are empty.
 *
 * @param matched the pairs of one item from each side
 * @param reference the reference's items
 * @param candidate the candidate's items
 */
public record Overlap(int matched, int reference, int candidate) {

  public Overlap {
    if (matched < 0 || matched > Math.min(reference, candidate)) {
      throw new IllegalArgumentException(
          "The matches must number from 0 to the smaller of %s and %s, but were %s"
              .formatted(reference, candidate, matched));
    }
  }

  /** Returns the share of the candidate's items that match. */
  public double precision() {
    return shareOf(candidate);
  }

  /** Returns the share of the reference's items that match. */
  public double recall() {
    return shareOf(reference);
  }

  public double f1() {
    return 2 * shareOf(reference + candidate);
  }

  public double jaccard() {
    return shareOf(reference + candidate - matched);
  }

  private double shareOf(int items) {
    return matched == 0 ? 0 : matched / (double) items;
  }
}
