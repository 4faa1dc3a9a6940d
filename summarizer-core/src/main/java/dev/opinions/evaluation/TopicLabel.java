package dev.opinions.evaluation;

import static java.util.Objects.requireNonNull;

import dev.opinions.api.Polarity;

/** A topic in a few words, such as "Room size", and whether it is praised or criticised. */
public record TopicLabel(String text, Polarity polarity) {

  public TopicLabel {
    requireNonNull(polarity, "polarity");
    if (text.isBlank()) {
      throw new IllegalArgumentException("A topic's label is blank: give a word or a phrase");
    }
  }
}
