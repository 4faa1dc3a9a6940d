package dev.opinions.summary;

import static java.util.Comparator.comparingDouble;

import dev.opinions.api.Polarity;
import dev.opinions.internal.Order;
import dev.opinions.internal.term.WordList;
import dev.opinions.internal.term.Words;
import dev.opinions.internal.text.Kind;
import dev.opinions.internal.text.TokenizedText;
import dev.opinions.internal.view.Views;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * Writes a summary's prose from reviewers' sentences: the verdict, the majority's points, and then,
 * after a turn, the minority's. Each point gets the sentence that is worded most like its others,
 * repeats least of what was said, and reads least like one person's story.
 */
final class Paragraph {
  private static final String TURN = "However,";
  private static final String DISSENT = "Others say";
  private static final int CANDIDATES = 60;
  private static final int FEWEST_WORDS_FOR_VERDICT = 50;

  /** Brings forward the points of a side that has had fewer sentences, so that both are heard. */
  private static final double FADING = 0.75;

  /** A sentence is left out if it is less than this part as good as one that does not fit. */
  private static final double GOOD_ENOUGH = 0.6;

  private static final double SAID_BEFORE = 0.4;

  /** A passage this far down its point's quotes counts half. */
  private static final double RANK_SCALE = 20;

  private record Line(int passage, Polarity polarity, boolean dissents) {}

  private final Views views;
  private final Words words;
  private final TokenizedText text;
  private final Quotes quotes;
  private final Sentences sentences;
  private final Remarks remarks;
  private final List<Line> lines = new ArrayList<>();
  private final BitSet viewsSaid = new BitSet();
  private int left;

  Paragraph(Views views, Quotes quotes, Remarks remarks, int limit) {
    this.views = views;
    this.quotes = quotes;
    this.remarks = remarks;
    words = views.terms().words();
    text = words.text();
    sentences = new Sentences(views.terms());
    left = limit;
  }

  String write(List<Finding> findings) {
    List<String> out = new ArrayList<>();
    boolean agreed = remarks.count(remarks.majority()) >= 2 * remarks.count(remarks.minority());
    if (findings.isEmpty()
        || (agreed && left >= FEWEST_WORDS_FOR_VERDICT && views.terms().areReviews())) {
      int[] general = remarks.passages(remarks.majority());
      int verdict = choose(general, general, remarks::completeness, 0);
      if (verdict >= 0) {
        out.add(sentences.of(verdict));
      }
    }
    List<Finding> open = new ArrayList<>(findings);
    while (!open.isEmpty()) {
      open.sort(
          comparingDouble(
              f -> -f.point().count() * Math.pow(FADING, lines(f.point().polarity()).size())));
      add(open.remove(0), findings);
    }
    lines(remarks.majority()).forEach(line -> out.add(sentences.of(line.passage())));
    lines(Polarity.NEUTRAL).forEach(line -> out.add(sentences.of(line.passage())));
    boolean turned = out.isEmpty();
    for (boolean dissent : List.of(false, true)) {
      for (Line line : lines(remarks.minority())) {
        if (line.dissents() == dissent) {
          out.add(
              dissent
                  ? sentences.after(DISSENT, line.passage())
                  : turned ? sentences.of(line.passage()) : sentences.after(TURN, line.passage()));
          turned = true;
        }
      }
    }
    return String.join(" ", out);
  }

  /** Gives a point a sentence, unless an earlier one covers it. A topic is disputed only once. */
  private void add(Finding finding, List<Finding> all) {
    Polarity polarity = finding.point().polarity();
    boolean minority = polarity == remarks.minority();
    boolean dissents = minority && all.stream().anyMatch(other -> outweighs(other, finding));
    if (covers(finding) || (dissents && lines.stream().anyMatch(Line::dissents))) {
      return;
    }
    int lead =
        dissents
            ? Sentences.words(DISSENT)
            : minority && lines(polarity).stream().allMatch(Line::dissents)
                ? Sentences.words(TURN)
                : 0;
    int passage =
        choose(
            finding.passages(),
            Arrays.copyOf(finding.typical(), Math.min(CANDIDATES, finding.typical().length)),
            p -> views.standing(p) * novelty(p) / (1 + indexOf(finding.typical(), p) / RANK_SCALE),
            lead);
    if (passage >= 0) {
      lines.add(new Line(passage, polarity, dissents));
      Arrays.stream(views.of(passage)).forEach(viewsSaid::set);
    }
  }

  private static int indexOf(int[] ranked, int passage) {
    int rank = 0;
    while (ranked[rank] != passage) {
      rank++;
    }
    return rank;
  }

  private boolean covers(Finding finding) {
    return lines.stream()
        .anyMatch(line -> Arrays.binarySearch(finding.passages(), line.passage()) >= 0);
  }

  private boolean outweighs(Finding other, Finding finding) {
    return other.topicId().equals(finding.topicId())
        && other.point().polarity() == remarks.majority()
        && covers(other);
  }

  private List<Line> lines(Polarity polarity) {
    return lines.stream().filter(line -> line.polarity() == polarity).toList();
  }

  /** Takes the best candidate that fits beside {@code lead} more words, or returns -1. */
  private int choose(int[] all, int[] candidates, IntToDoubleFunction merit, int lead) {
    Wording usual = new Wording(words, all);
    IntToDoubleFunction score = p -> usual.typicality(p) * style(p) * merit.applyAsDouble(p);
    double best = 0;
    for (int passage : Order.best(candidates, CANDIDATES, score)) {
      if (quotes.isAllowed(passage)) {
        best = Math.max(best, score.applyAsDouble(passage));
        int length = Sentences.words(sentences.of(passage)) + lead;
        if (length <= left
            && (lines.isEmpty() || score.applyAsDouble(passage) >= GOOD_ENOUGH * best)) {
          left -= length;
          return passage;
        }
      }
    }
    return -1;
  }

  private double novelty(int passage) {
    return Math.pow(
        SAID_BEFORE, (double) Arrays.stream(views.of(passage)).filter(viewsSaid::get).count());
  }

  /** Favours a plain statement over a note, a story, a figure or an emoji. */
  private double style(int passage) {
    double score = 1;
    boolean statement = false;
    for (int token = text.tokenStart(passage); token < text.tokenEnd(passage); token++) {
      statement |= words.is(token, WordList.COPULA);
      score *= words.is(token, WordList.SPEAKER) ? 0.6 : 1;
      score *=
          token + 1 < text.tokenEnd(passage) && words.kind(token) == Kind.PUNCTUATION ? 0.85 : 1;
      score *= words.spelling(token).equals(":") ? 0.5 : 1;
      score *= words.kind(token) == Kind.NUMBER ? 0.7 : words.kind(token) == Kind.EMOJI ? 0.3 : 1;
    }
    String first = words.spelling(text.tokenStart(passage));
    return score
        * (statement ? 1 : 0.75)
        * (first.equals("the") || first.equals("this") ? 1 : 0.75);
  }
}
