package dev.opinions.benchmarks.quality;

import dev.opinions.Summarizers;
import dev.opinions.api.Corpus;
import dev.opinions.api.LanguageModel;
import dev.opinions.api.LanguageModelException;
import dev.opinions.api.Summarizer;
import dev.opinions.api.Summary;
import dev.opinions.evaluation.Evaluation;
import dev.opinions.evaluation.TopicLabel;
import java.util.List;
import java.util.Optional;

/** Writes the text and names the topics of a corpus or of a sample, and sees nothing else. */
@FunctionalInterface
interface Writer {

  record Written(String text, List<TopicLabel> topics) {}

  /** Returns nothing if the writer failed. */
  Optional<Written> write(Corpus corpus, DataSet set);

  static Writer extractive() {
    Summarizer summarizer = settings().build();
    return (corpus, set) -> {
      Summary summary = Evaluation.reference(summarizer, corpus);
      return Optional.of(new Written(summary.text(), Evaluation.topics(summary)));
    };
  }

  /** As in the paper, the model writes the text and, in a call of its own, lists the topics. */
  static Writer of(LanguageModel model) {
    return (corpus, set) -> {
      Summarizer summarizer = settings().languageModel(model).domain(set.domain).build();
      try {
        String text = Evaluation.reference(summarizer, corpus).text();
        return Optional.of(new Written(text, Evaluation.topics(corpus, model)));
      } catch (LanguageModelException e) {
        System.err.printf("%s, %s: not scored. %s%n", set.title, corpus, e.getMessage());
        return Optional.empty();
      }
    };
  }

  /** One opinion makes a point, because a good sample says each thing once. */
  private static Summarizer.Builder settings() {
    return Summarizers.extractive().minimumSupport(1);
  }
}
