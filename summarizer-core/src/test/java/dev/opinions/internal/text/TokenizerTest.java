package dev.opinions.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TokenizerTest {

  @Test
  void tellsTheKindsApart() {
    assertThat(tokens("Didn’t pay $4.50!!! @Bo_b :-) 👍🏽 me@example.org, www.example.org/a?b."))
        .containsExactly(
            "WORD didn't",
            "WORD pay",
            "PUNCTUATION $",
            "NUMBER 4.50",
            "PUNCTUATION !",
            "MENTION @bo_b",
            "EMOJI :-)",
            "EMOJI 👍",
            "LINK me@example.org",
            "PUNCTUATION ,",
            "LINK www.example.org/a?b",
            "PUNCTUATION .");
  }

  @Test
  void joinsShortCompoundsAndDetachedContractions() {
    assertThat(TokenizedText.words("Wi-Fi at check-in does n't suit well-off l'hôtel, 3 :)"))
        .containsExactly("wi-fi", "at", "check-in", "doesn't", "suit", "well", "off", "l", "hôtel");
  }

  @Test
  void cutsScriptsWithoutSpacesIntoShortWords() {
    assertThat(TokenizedText.words("シャワーが部屋にない")).containsExactly("シャワー", "が", "部屋", "にない");
    assertThat(TokenizedText.words("酒店位置很好")).containsExactly("酒店", "店位", "位置", "很", "好");
    assertThat(TokenizedText.words("위치가 호텔에서")).containsExactly("위치", "호텔");
  }

  private static List<String> tokens(String text) {
    List<String> tokens = new ArrayList<>();
    Tokenizer.tokenize(text, (spelling, kind, start, end) -> tokens.add(kind + " " + spelling));
    return tokens;
  }
}
