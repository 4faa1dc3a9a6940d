package dev.opinions.api;

import java.util.List;

/**
 * How a language model wrote a summary's text.
 *
 * @param claims the model's sentences that passed the checks, in the order of the text
 * @param leftOut the others. They are for diagnosis, and must not be shown as part of the summary.
 * @param addedPoints the ids of the large points that the model omitted, for each of which the text
 *     ends with a sentence from the corpus
 * @param calls 1, or 2 if the first reply could not be used
 * @param usage the sum over the calls
 * @param estimated whether the summarizer counted the usage itself, because the model gave none
 */
public record Writing(
    List<Claim> claims,
    List<LeftOut> leftOut,
    List<String> addedPoints,
    int calls,
    TokenUsage usage,
    boolean estimated) {

  public Writing {
    claims = List.copyOf(claims);
    leftOut = List.copyOf(leftOut);
    addedPoints = List.copyOf(addedPoints);
  }

  /** A sentence by the model, with the passages that it cited, quoted from the corpus. */
  public record Claim(String text, List<Evidence> evidence) {
    public Claim {
      evidence = List.copyOf(evidence);
    }
  }

  /** A sentence by the model that is not in the summary, and the first check that it failed. */
  public record LeftOut(String text, Reason reason) {}

  /** Why a claim was left out. */
  public enum Reason {
    NO_CITATION("cited nothing"),
    UNKNOWN_PASSAGE("cited a passage that was not sent"),
    OTHER_SUBJECT("cited a passage on another subject"),
    OTHER_POLARITY("cited a passage of another polarity"),
    UNSUPPORTED("said more than the passages cited"),
    INVENTED_FIGURE("gave a figure that the passages and counts do not"),
    INVENTED_QUOTE("quoted words that the passages lack"),
    UNSAFE("held a link, contact details, markup or profanity"),
    UNCHECKABLE("could not be checked"),
    REPEATED("repeated another"),
    TOO_LONG("did not fit the word limit");

    private final String description;

    Reason(String description) {
      this.description = description;
    }

    /** Returns what such a claim did, as in "cited nothing". */
    public String description() {
      return description;
    }
  }

  /** Counts the claims left out by their reasons, as in "2 cited nothing, 1 repeated another". */
  public String reasons() {
    return PlainReport.reasons(leftOut);
  }
}
