package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.opinions.InventedReviews;
import dev.opinions.InventedReviews.Says;
import dev.opinions.Summarizers;
import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Corpus;
import dev.opinions.api.Facet;
import dev.opinions.api.Opinion;
import dev.opinions.api.Sample;
import dev.opinions.api.Sampler;
import dev.opinions.facet.FacetClassifiers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CoverageSamplerTest extends SamplerContract {
  private static final Corpus CORPUS = InventedReviews.of(1000, 1);
  private static final Analysis ANALYSIS = Summarizers.extractive().build().analyze(CORPUS);

  @Override
  Sampler sampler() {
    return Samplers.coverage();
  }

  @Override
  Analysis analysis(long seed, int size) {
    return Summarizers.extractive().build().analyze(InventedReviews.of(size, seed));
  }

  @Property(seed = "3", tries = 30)
  void keepsTheSentimentSharesAndUsesTheBudget(@ForAll @IntRange(min = 80, max = 900) int tokens) {
    Sample sample = sampler().sample(ANALYSIS, Budget.tokens(tokens));

    Facet sentiment = ANALYSIS.facet(Facet.SENTIMENT).orElseThrow();
    double allowed = Math.max(0.05, 1.0 / sample.picks().size()) + 1e-9;
    for (int c = 0; c < 3; c++) {
      int column = c;
      double share =
          sample.picks().stream()
              .mapToDouble(pick -> sentiment.passages().get(pick.passage().orElseThrow(), column))
              .average()
              .orElseThrow();
      assertThat(share)
          .isCloseTo(sentiment.distribution().get(sentiment.classes().get(c)), within(allowed));
    }
    assertThat(sample.tokens()).isGreaterThanOrEqualTo((int) (0.9 * tokens));
  }

  @Example
  void aViewOfTwoPercentSurvives() {
    assertThat(texts(sampler(), ANALYSIS, 1500)).anyMatch(text -> text.contains("strap"));
  }

  @Example
  void picksNoEmptyRemarkFragmentOrRepeat() {
    assertThat(texts(sampler(), ANALYSIS, 1500))
        .doesNotHaveDuplicates()
        .doesNotContain("Hope this helps.", "It was the router.");
  }

  @Example
  void praiseAndCriticismOfOneThingBothGetAPassage() {
    assertThat(texts(sampler(), ANALYSIS, 150))
        .anyMatch(text -> text.matches("(?i).*battery.*(terrible|awful).*"))
        .anyMatch(text -> text.matches("(?i)(.*battery.*(excellent|great)|fantastic battery).*"));
  }

  @Example
  void aPickStandsForThoseWhoSayTheSame() {
    List<String> texts = new ArrayList<>(Collections.nCopies(30, "The battery life is excellent."));
    texts.addAll(Collections.nCopies(10, "The battery life is terrible."));
    Analysis analysis = Summarizers.extractive().build().analyze(Corpus.ofTexts(texts));

    assertThat(sampler().sample(analysis, Budget.tokens(700)).picks())
        .extracting(pick -> pick.standsFor() + " " + pick.text())
        .containsExactlyInAnyOrder(
            "30 The battery life is excellent.", "10 The battery life is terrible.");
  }

  @Example
  void aRequiredClassIsPickedHoweverRare() {
    List<Opinion> opinions = new ArrayList<>(CORPUS.opinions());
    opinions.add(
        Opinion.builder("fire", "The plug melted and gave off smoke.")
            .attribute("kind", "safety")
            .build());
    Analysis analysis =
        Summarizers.extractive()
            .addFacet(FacetClassifiers.fromAttribute("kind"))
            .build()
            .analyze(Corpus.of(opinions));

    assertThat(texts(Samplers.coverage().requiring("kind", "safety"), analysis, 40))
        .contains("The plug melted and gave off smoke.");
  }

  @Example
  void aWeightedClassGetsMorePassages() {
    String facet = Says.GOOD_PRICE.name();
    Analysis analysis =
        Summarizers.extractive()
            .addFacet(FacetClassifiers.fromAttribute(facet))
            .build()
            .analyze(CORPUS);

    long plain = aboutPrice(texts(sampler(), analysis, 400));
    long weighted =
        aboutPrice(texts(Samplers.coverage().weighting(facet, "yes", 50), analysis, 400));

    assertThat(weighted).isGreaterThan(plain);
  }

  @Example
  void namesAnUnknownClassAndABadWeight() {
    assertThatThrownBy(
            () -> texts(Samplers.coverage().requiring("emotion", "dread"), ANALYSIS, 100))
        .hasMessageContainingAll("dread", "fear");
    assertThatThrownBy(() -> texts(Samplers.coverage().requiring("mood", "fear"), ANALYSIS, 100))
        .hasMessageContainingAll("mood", "emotion");
    assertThatThrownBy(() -> Samplers.coverage().weighting("emotion", "fear", Double.NaN))
        .hasMessageContaining("NaN");
  }

  private static long aboutPrice(List<String> texts) {
    return texts.stream()
        .filter(text -> text.contains("price") || text.contains("affordable"))
        .count();
  }

  private static List<String> texts(Sampler sampler, Analysis analysis, int tokens) {
    return sampler.sample(analysis, Budget.tokens(tokens)).picks().stream()
        .map(Sample.Pick::text)
        .toList();
  }
}
