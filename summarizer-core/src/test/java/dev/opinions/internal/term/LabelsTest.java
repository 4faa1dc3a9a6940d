package dev.opinions.internal.term;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Corpus;
import dev.opinions.internal.Work;
import dev.opinions.internal.text.TokenizedText;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Elevators; The elevators broke.|Two elevators for all.|Elevators again!|The elevator creaks.",
        "Small rooms; The rooms are very small.|Such small rooms.|Small rooms, sadly.",
        "Easy to install; It is easy to install.|So easy to install.|Easy to use.",
        "Doesn't work; It doesn't work.|The lamp doesn't work.|It does not work.",
        "Front desk; Ask the front desk.|The front desk was shut.|No one at the front desk.",
        "USB; The USB broke.|No USB here.|The usb is loose.|A usb again.|That usb!"
      })
  void namesPassagesAsPeopleWould(String label, String passages) {
    Corpus corpus = Corpus.ofTexts(List.of(passages.split("\\|")));
    TokenizedText text = TokenizedText.split(corpus.opinions(), new LexicalEmbedder(), Work.ALONE);

    assertThat(Labels.of(Terms.of(text), IntStream.range(0, text.size()).toArray(), term -> true))
        .startsWith(label);
  }
}
