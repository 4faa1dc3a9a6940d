package dev.opinions.report;

import dev.opinions.api.Analysis;
import dev.opinions.api.Summary;
import org.jspecify.annotations.Nullable;

/** Writes results for people and programs. In every format, an opinion's words stay plain text. */
public final class Reports {
  private Reports() {}

  /** Returns the report that {@code summary.toString()} gives, with one quote a point. */
  public static String text(Summary summary) {
    return summary.toString();
  }

  /** Returns {@link #text(Summary)} under the name of the group that was summarized. */
  public static String text(String group, Summary summary) {
    return "== " + Markdown.oneLine(group) + " ==\n" + summary;
  }

  /** Returns a report with all the quotes. */
  public static String markdown(Summary summary) {
    return Markdown.of(summary);
  }

  /** Returns {@link #markdown(Summary)} under the name of the group that was summarized. */
  public static String markdown(String group, Summary summary) {
    return "# " + Markdown.escape(group) + "\n\n" + Markdown.of(summary);
  }

  /** Returns the whole summary as one line of versioned JSON. */
  public static String json(Summary summary) {
    return json(null, summary);
  }

  /** Returns {@link #json(Summary)} with the name of the group that was summarized. */
  public static String json(@Nullable String group, Summary summary) {
    return SummaryJson.write(group, summary);
  }

  /**
   * Lists the opinions in the order of the corpus, with their likeliest class in each facet. The
   * JSON has every class's probability, and no classes for a facet in which an opinion is unknown.
   */
  public static Listing classes(Analysis analysis) {
    return Listings.classes(analysis);
  }

  /** Lists the topics, largest first, with their terms and their shares of the corpus. */
  public static Listing topics(Analysis analysis) {
    return Listings.topics(analysis);
  }

  /**
   * Reads back what {@link #json(Summary)} wrote, in this release or an earlier one.
   *
   * @throws IllegalArgumentException if the text is no summary, or one of a newer version
   */
  public static Summary fromJson(String json) {
    try {
      return SummaryJson.read(json);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("Cannot read the summary: " + e.getMessage(), e);
    }
  }
}
