package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sampler;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Example;

final class RandomDrawTest extends OpinionSamplerContract {

  @Override
  Sampler sampler() {
    return Samplers.random(42);
  }

  @Example
  void followsTheTextsAndNotTheirOrder() {
    List<String> texts = new ArrayList<>(List.of("a", "b", "c", "d", "e", "f", "g", "h"));
    List<String> before = drawn(42, texts, 4);
    Collections.reverse(texts);
    assertThat(drawn(42, texts, 4)).isEqualTo(before);
    assertThat(drawn(43, texts, 4)).isNotEqualTo(before);
  }

  @Example
  void drawsCopiesOfATextOneByOne() {
    List<String> texts = new ArrayList<>(Collections.nCopies(500, "Fine"));
    texts.addAll(Collections.nCopies(500, "Awful"));
    // The standard deviation is under 5.
    assertThat(Collections.frequency(drawn(42, texts, 100), "Fine")).isBetween(35, 65);
  }

  @Example
  void drawsEachOpinionEquallyOften() {
    List<String> texts = List.of("a", "b", "c", "d", "e");
    List<String> all = new ArrayList<>();
    for (int seed = 0; seed < 1000; seed++) {
      all.addAll(drawn(seed, texts, 1));
    }
    // The standard deviation is under 13.
    assertThat(texts)
        .allSatisfy(t -> assertThat(Collections.frequency(all, t)).isBetween(150, 250));
  }

  @Example
  void aTokenBudgetTakesTheLongestStartOfTheDrawThatFits() {
    Tables tables = Tables.generate(3, 100);
    Analysis analysis = tables.analysis();
    List<Integer> ten = rows(analysis, Budget.opinions(10));
    int tokens = ten.stream().mapToInt(row -> tables.tokens()[row]).sum();
    assertThat(rows(analysis, Budget.tokens(tokens))).isEqualTo(ten);
    assertThat(rows(analysis, Budget.tokens(tokens - 1))).isEqualTo(ten.subList(0, 9));
  }

  private static List<String> drawn(long seed, List<String> texts, int size) {
    Analysis analysis = new TableAnalysis(texts, new double[texts.size()]);
    return Samplers.random(seed).sample(analysis, Budget.opinions(size)).picks().stream()
        .map(pick -> pick.text())
        .toList();
  }
}
