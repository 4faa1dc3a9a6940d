package dev.opinions.facet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.opinions.api.Facet;
import dev.opinions.api.FacetClassifier;
import dev.opinions.api.Opinion;
import dev.opinions.api.Passages;
import dev.opinions.api.Probabilities;
import dev.opinions.internal.Work;
import dev.opinions.internal.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every {@link FacetClassifier} promises. Each implementation's test extends this. */
public abstract class FacetClassifierContract {
  private static final List<String> SENTENCES =
      List.of(
          "The bed was soft.",
          "Lovely view, but the lift was broken.",
          "We came by train.",
          "ok",
          "👍",
          "",
          "Das Zimmer war leider nicht sauber.",
          "部屋は広い。",
          "Never again!");

  protected abstract FacetClassifier classifier();

  protected final Facet classify(Opinion... opinions) {
    return classifier().classify(Texts.split(opinions));
  }

  @Test
  void givesEachPassageAndOpinionProbabilitiesOrZeros() {
    Passages batch = Texts.split(opinions(200), Work.ALONE);
    Facet facet = classifier().classify(batch);

    assertThat(facet.name()).isEqualTo(classifier().name());
    assertThat(rows(facet.opinions())).hasSize(200);
    assertThat(rows(facet.passages())).hasSize(batch.size());
    for (Probabilities table : List.of(facet.opinions(), facet.passages())) {
      assertThat(rows(table).stream().map(row -> Arrays.stream(row).sum()).filter(sum -> sum != 0))
          .isNotEmpty()
          .allSatisfy(sum -> assertThat(sum).isCloseTo(1, within(1e-9)));
    }
  }

  @Test
  void acceptsAnEmptyBatch() {
    assertThat(classify().opinions().rows()).isZero();
  }

  @Test
  void ignoresRowOrderAndThreads() {
    List<Opinion> opinions = opinions(1200);
    Facet alone = classifier().classify(Texts.split(opinions, Work.ALONE));
    Collections.shuffle(opinions, new Random(2));
    Work threads = new Work(ForkJoinPool.commonPool(), (stage, done, total) -> {});
    Facet shuffled = classifier().classify(Texts.split(opinions, threads));

    assertThat(shuffled.classes()).isEqualTo(alone.classes());
    assertThat(rows(shuffled.opinions())).containsExactlyElementsOf(rows(alone.opinions()));
    assertThat(rows(shuffled.passages())).containsExactlyElementsOf(rows(alone.passages()));
  }

  @Test
  void stopsOnInterrupt() {
    Passages batch = Texts.split(opinions(20), Work.ALONE);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> classifier().classify(batch))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }

  private static List<double[]> rows(Probabilities table) {
    return IntStream.range(0, table.rows()).mapToObj(table::row).toList();
  }

  private static List<Opinion> opinions(int count) {
    Random random = new Random(1);
    List<Opinion> opinions = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<String> text = random.ints(2, 0, SENTENCES.size()).mapToObj(SENTENCES::get).toList();
      Opinion.Builder opinion = Opinion.builder("r" + i, String.join(" ", text));
      if (random.nextBoolean()) {
        opinion.rating(random.nextInt(11) / 2.0).attribute("trip", "kind " + random.nextInt(4));
      }
      opinions.add(opinion.build());
    }
    return opinions;
  }
}
