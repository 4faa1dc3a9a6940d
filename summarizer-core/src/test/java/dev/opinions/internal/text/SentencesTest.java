package dev.opinions.internal.text;

import static dev.opinions.internal.text.Texts.passages;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentencesTest {

  /** A caret marks each boundary, and is not part of the text. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Nice room.^Bad food!^Never again",
        "nice room.^ bad food .^ never again !",
        "We met Dr. Lee at 9 a.m. in the St. Regis bar.",
        "It is on 42nd St.^ We walked everywhere.",
        "It cost $4.50 in the U.S.A. last year.",
        "See https://example.org/a.b?c=1.^ Or write to a.b@example.org.^ Thanks",
        "Hmm... not sure",
        "We waited for over an hour...^ nobody came",
        "Really?!^ He said \"go away.\"^ So we did.",
        "Loved it! 😍😍^ Back soon :)^ Bye",
        "Quiet street\n^Soft pillows",
        "We walked to the\nstation",
        "部屋は広い。^朝食も良い！",
        "위치가 좋아요.^ 직원들이 친절합니다",
      })
  void splitsAtTheCarets(String marked) {
    assertThat(passages(marked.replace("^", ""))).containsExactly(marked.split("\\s*\\^\\s*"));
  }

  @Test
  void leavesOutBulletsAndListNumbers() {
    assertThat(passages("- soft bed\n* big desk • fast lift\n1. free tea\n2) late bar\n-----"))
        .containsExactly("soft bed", "big desk", "fast lift", "free tea", "late bar");
  }

  @Test
  void givesEveryOpinionAPassage() {
    assertThat(passages("  ")).containsExactly("");
    assertThat(passages(" ?! ")).containsExactly("?!");
    assertThat(passages("👍")).containsExactly("👍");
  }
}
