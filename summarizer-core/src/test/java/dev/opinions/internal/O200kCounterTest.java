package dev.opinions.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class O200kCounterTest {
  private static final Encoding WHOLE =
      Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);

  @Property(seed = "7", tries = 2000)
  void equalsTheCountOfTheWholeText(@ForAll("texts") String text) {
    assertThat(O200kCounter.INSTANCE.count(text)).isEqualTo(WHOLE.countTokensOrdinary(text));
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            " ",
            " ",
            " ",
            "\n",
            "\r\n",
            "\t",
            "\u00a0",
            "room",
            "The",
            "'s",
            "n't",
            "1234",
            "!",
            "...",
            "/",
            "é",
            "好",
            "😀",
            "<|endoftext|>")
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }
}
