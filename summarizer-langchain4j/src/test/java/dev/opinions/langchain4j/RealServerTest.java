package dev.opinions.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.Summarizers;
import dev.opinions.api.Evidence;
import dev.opinions.api.LanguageModel;
import dev.opinions.api.LanguageModelException;
import dev.opinions.api.Sample;
import dev.opinions.api.Summarizer;
import dev.opinions.api.Summary;
import dev.opinions.api.Writing;
import dev.opinions.corpus.Corpora;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Runs under {@code .ci/with-model}. */
@Tag("real-server")
@EnabledIfEnvironmentVariable(named = "OPINIONS_LLM_URL", matches = ".+")
class RealServerTest {
  private final OpenAiCompatible server =
      LangChain4j.openAiCompatible(
              System.getenv("OPINIONS_LLM_URL"), System.getenv("OPINIONS_LLM_MODEL"))
          .timeout(Duration.ofMinutes(4));

  @Test
  void aLimitOnOutputIsReportedAsACutOff() {
    LanguageModel.Reply reply =
        server.maxOutputTokens(4).build().reply("Answer at length.", "Describe a harbour.");

    assertThat(reply.cutOff()).isTrue();
    assertThat(reply.usage().orElseThrow().output()).isEqualTo(4);
  }

  @Test
  void aWeakModelGetsNoInventedCitationThrough() {
    Summarizer summarizer =
        Summarizers.abstractive(server.maxOutputTokens(300).build()).maxPromptTokens(450).build();
    Sample sample =
        summarizer.sample(
            summarizer.analyze(
                Corpora.read(Path.of("../examples/data/invented-hotel-reviews.csv"))));
    Writing writing;
    try {
      Summary summary = summarizer.summarize(sample);
      writing = summary.writing().orElseThrow();
      System.out.println(summary);
      assertThat(writing.claims()).isNotEmpty();
    } catch (LanguageModelException e) {
      // A weak model may fail the checks, but the server must have answered.
      assertThat(e).hasMessageContaining("asked twice");
      writing = e.writing().orElseThrow();
      System.out.println(e.getMessage());
    }
    writing.leftOut().forEach(System.out::println);

    assertThat(writing.estimated()).isFalse();
    assertThat(writing.usage().input()).isPositive();
    for (Writing.Claim claim : writing.claims()) {
      assertThat(claim.evidence())
          .isNotEmpty()
          .extracting(Evidence::quote)
          .isSubsetOf(sample.picks().stream().map(Sample.Pick::text).toList());
    }
  }
}
