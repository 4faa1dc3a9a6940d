package dev.opinions.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest {

  @ParameterizedTest
  @CsvSource({
    "es, La habitación era muy pequeña y el desayuno no estaba incluido",
    "fr, L'hôtel est bien situé mais les chambres sont petites",
    "de, Das Zimmer war sauber und das Personal sehr freundlich",
    "it, La camera era pulita e il personale molto gentile",
    "pt, O quarto é muito pequeno e não tem janela",
    "ru, Номер был чистый и тихий",
    "ja, 部屋はとても清潔でした",
    "zh, 房间很干净",
    "ko, 직원들이 친절합니다",
  })
  void namesTheLanguage(String code, String text) {
    assertThat(Texts.split(text).opinionLanguage(0)).isEqualTo(code);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Très bien", "Todo perfecto", "Sehr gut", "Ottima posizione"})
  void shortForeignTextIsNotEnglish(String text) {
    assertThat(Texts.split(text).isEnglish(0)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ok",
        "👍",
        "10/10",
        "Clean room, comfy bed",
        "No coffee, no tea",
        "Batteries die fast",
        "Nice café",
        "Thanks Oluwaseun Przybylski!",
        "𝗚𝗿𝗲𝗮𝘁 𝘃𝗮𝗹𝘂𝗲"
      })
  void shortOrTelegraphicEnglishIsEnglish(String text) {
    assertThat(Texts.split(text).isEnglish(0)).isTrue();
  }

  @Test
  void aBilingualReviewHasALanguageForEachSentence() {
    TokenizedText text =
        Texts.split(
            "Le personnel est très aimable et la chambre est propre. Nous reviendrons avec les"
                + " enfants pour une semaine en été. The staff were kind and the room was clean.");

    assertThat(text.opinionLanguage(0)).isEqualTo("fr");
    assertThat(IntStream.range(0, text.size()).mapToObj(text::language))
        .containsExactly("fr", "fr", "en");
  }

  @Test
  void functionWordsDependOnTheLanguage() {
    TokenizedText text = Texts.split("die ourselves の 部屋");

    assertThat(text.isFunctionWord(text.word(0), "de")).isTrue();
    assertThat(text.isFunctionWord(text.word(0), "en")).isFalse();
    assertThat(text.isFunctionWord(text.word(0), "und")).isFalse();
    assertThat(text.isFunctionWord(text.word(1), "en")).isTrue();
    assertThat(text.isFunctionWord(text.word(2), "ja")).isTrue();
    assertThat(text.isFunctionWord(text.word(3), "ja")).isFalse();
  }
}
