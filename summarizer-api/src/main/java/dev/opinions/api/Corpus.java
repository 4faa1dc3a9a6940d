package dev.opinions.api;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The opinions to summarize, in the order given. */
public final class Corpus {
  private final List<Opinion> opinions;
  private final int skipped;

  private Corpus(List<Opinion> opinions, int skipped) {
    this.opinions = List.copyOf(opinions);
    this.skipped = skipped;
  }

  /** Returns a corpus of these opinions. Those without text are skipped and counted. */
  public static Corpus of(Collection<Opinion> opinions) {
    List<Opinion> kept = opinions.stream().filter(o -> !o.text().isBlank()).toList();
    return new Corpus(kept, opinions.size() - kept.size());
  }

  /** Returns a corpus of these texts, with their positions from 1 as ids. */
  public static Corpus ofTexts(List<String> texts) {
    List<Opinion> opinions = new ArrayList<>();
    for (String text : texts) {
      opinions.add(Opinion.of(Integer.toString(opinions.size() + 1), text));
    }
    return of(opinions);
  }

  public List<Opinion> opinions() {
    return opinions;
  }

  public int size() {
    return opinions.size();
  }

  /** Returns how many records were left out because they had no text. */
  public int skipped() {
    return skipped;
  }
}
