package dev.opinions.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opinions.api.Embedder;
import dev.opinions.api.Opinion;
import dev.opinions.api.Passage;
import dev.opinions.internal.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TokenizedTextTest {

  @Provide
  Arbitrary<String> messyText() {
    return Arbitraries.of(
            "great", "Rude", "staff", "the", "but", "and", "St", "a", "l", "n't", "www", "com", "7",
            " ", " ", " ", "\n", ".", ",", "!", "'", "-", ":", ")", "(", "/", "@", "#", "•", "😀",
            "\u200d", "\ud83d", "酒店位置", "𠮷", "の", "위치가", "é", "İ")
        .list()
        .ofMaxSize(200)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 2000)
  void passagesAreTrimmedInOrderAndHoldTheirTokens(@ForAll("messyText") String content) {
    TokenizedText text = Texts.split(content);

    assertThat(text.size()).isPositive();
    int previousEnd = 0;
    for (int p = 0; p < text.size(); p++) {
      Passage passage = text.get(p);
      assertThat(passage.start()).isGreaterThanOrEqualTo(previousEnd);
      assertThat(passage.text()).isEqualTo(passage.text().strip());
      for (int token = text.tokenStart(p); token < text.tokenEnd(p); token++) {
        assertThat(text.charStart(token)).isBetween(passage.start(), text.charEnd(token) - 1);
        assertThat(text.charEnd(token)).isLessThanOrEqualTo(passage.end());
      }
      previousEnd = passage.end();
    }
  }

  @Property(seed = "2", tries = 500)
  void noWordIsLostButAConjunction(@ForAll("messyText") String content) {
    TokenizedText text = Texts.split(content);
    List<String> kept = new ArrayList<>();
    for (int token = 0; token < text.tokenEnd(text.size() - 1); token++) {
      if (text.kind(text.word(token)).isLexical()) {
        kept.add(text.spelling(text.word(token)));
      }
    }
    List<String> all = new ArrayList<>(TokenizedText.words(content));
    kept.removeAll(List.of("but", "and"));
    all.removeAll(List.of("but", "and"));

    assertThat(kept).isEqualTo(all);
  }

  @Test
  void rowOrderRowNumbersAndThreadsChangeNothing() {
    List<Integer> rows = new ArrayList<>(IntStream.range(0, 2500).boxed().toList());
    List<String> alone = describe(Texts.split(numbered(rows), Work.ALONE));
    Collections.shuffle(rows, new Random(3));
    Work threads = new Work(ForkJoinPool.commonPool(), (stage, done, total) -> {});

    assertThat(describe(Texts.split(numbered(rows), threads))).isEqualTo(alone);
  }

  @Test
  void aTitleComesFirstWithOffsetsOfItsOwn() {
    Opinion opinion = Opinion.builder("1", " Slept well. ").title("Quiet").build();
    TokenizedText text = Texts.split(opinion);

    assertThat(List.of(text.get(0), text.get(1)))
        .containsExactly(new Passage(opinion, true, 0, 5), new Passage(opinion, false, 1, 12));
  }

  @Test
  void embedsOnceAndOnlyWhenAsked() {
    AtomicInteger calls = new AtomicInteger();
    TokenizedText text = split(Texts.embedder(passage -> new float[] {calls.incrementAndGet()}));
    assertThat(calls).hasValue(0);

    text.vector(1)[0] = 9;

    assertThat(text.vector(1)).containsExactly(2);
    assertThat(calls).hasValue(2);
  }

  @Test
  void refusesABrokenEmbedder() {
    assertThatThrownBy(() -> split(Texts.embedder(passage -> new float[] {Float.NaN})).vector(0))
        .hasMessageContainingAll("embedder test", "NaN");
    assertThatThrownBy(() -> split(Texts.embedder(passage -> new float[3])).vector(0))
        .hasMessageContaining("a vector of 3 numbers");
  }

  private static TokenizedText split(Embedder embedder) {
    return TokenizedText.split(List.of(Opinion.of("1", "One. Two.")), embedder, Work.ALONE);
  }

  /** Many texts repeat, with different ratings. */
  private static List<Opinion> numbered(List<Integer> rows) {
    List<Opinion> opinions = new ArrayList<>();
    for (int row : rows) {
      String text = "Model x" + row % 700 + " works. Fine.";
      opinions.add(Opinion.builder("" + opinions.size(), text).rating(row % 3).build());
    }
    return opinions;
  }

  private static List<String> describe(TokenizedText text) {
    List<String> lines = new ArrayList<>();
    for (int p = 0; p < text.size(); p++) {
      int word = text.word(text.tokenStart(p) + 1);
      lines.add(text.get(p).text() + text.get(p).opinion().rating() + word + text.spelling(word));
    }
    return lines;
  }
}
