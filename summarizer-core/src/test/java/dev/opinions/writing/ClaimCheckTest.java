package dev.opinions.writing;

import static dev.opinions.writing.Scene.CITED_PRAISE;
import static dev.opinions.writing.Scene.HOTEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Evidence;
import dev.opinions.api.Summary;
import dev.opinions.api.Writing;
import dev.opinions.api.Writing.LeftOut;
import dev.opinions.api.Writing.Reason;
import dev.opinions.report.Reports;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimCheckTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          The breakfast is tasty.                          | ``                        | NO_CITATION
          The breakfast is tasty.                          | [99]                      | UNKNOWN_PASSAGE
          The breakfast is tasty.                          | [0]                       | UNKNOWN_PASSAGE
          The breakfast is tasty.                          | [{breakfast}, 99999999999] | UNKNOWN_PASSAGE
          The breakfast is tasty.                          | [{staff}]                 | OTHER_SUBJECT
          The breakfast is tasty.                          | [{breakfast}, {staff}]    | OTHER_SUBJECT
          The pool is wonderful.                           | [{breakfast}]             | OTHER_SUBJECT
          The wifi is terribly slow.                       | [{elevator}]              | OTHER_SUBJECT
          The breakfast is awful.                          | [{breakfast}]             | OTHER_POLARITY
          The staff are not friendly.                      | [{staff}]                 | OTHER_POLARITY
          Guests praise the elevator.                      | [{elevator}]              | OTHER_POLARITY
          Guests complain about the breakfast.             | [{breakfast}]             | OTHER_POLARITY
          The breakfast and the parking are excellent.     | [{breakfast}]             | UNSUPPORTED
          The breakfast is great, but the bed is terrible. | [{breakfast}]             | UNSUPPORTED
          The breakfast by Antonio is delicious.           | [{breakfast}]             | UNSUPPORTED
          Sadly there is no elevator.                      | [{elevator}]              | UNSUPPORTED
          The breakfast is praised by 93%.                 | [{breakfast}]             | INVENTED_FIGURE
          The breakfast is praised by 50%.                 | [{breakfast}]             | INVENTED_FIGURE
          Ninety percent love the breakfast.               | [{breakfast}]             | INVENTED_FIGURE
          The parking is a rip off for 45%.                | [{parking}]               | INVENTED_FIGURE
          The parking is a rip off at 60 dollars.          | [{parking}]               | INVENTED_FIGURE
          The breakfast is "simply delicious".             | [{breakfast}]             | INVENTED_QUOTE
          The breakfast is delicious, see deals.example.   | [{breakfast}]             | UNSAFE
          The breakfast is <b>delicious</b>.               | [{breakfast}]             | UNSAFE
          """)
  void aWrongClaimIsLeftOutAndReported(String claim, String citation, Reason reason) {
    Summary summary = Scene.replying(CITED_PRAISE + claim + " " + citation).summary();

    assertThat(summary.writing().orElseThrow().leftOut())
        .containsExactly(new LeftOut(claim, reason));
    assertThat(summary.toString()).doesNotContain(claim);
    assertThat(summary.footnote()).contains("1 claim was left out: 1 " + reason.description());
    assertThat(Reports.markdown(summary)).doesNotContain(claim);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Guests enjoy a tasty breakfast.                      | {breakfast}
          The breakfast is praised by 40% of guests.           | {breakfast}
          The breakfast is "fresh and delicious".              | {breakfast}
          Some complain about the slow lift.                   | {elevator}
          At 45 dollars, parking is overpriced.                | {parking}
          The breakfast is tasty, but the elevator is too slow. | {breakfast}, {elevator}
          """)
  void aSoundClaimIsKeptWithQuotesFromTheCorpus(String claim, String citation) {
    Summary summary = Scene.replying(claim + " [" + citation + "]").summary();

    Writing.Claim kept = summary.writing().orElseThrow().claims().get(0);
    assertThat(summary.text()).startsWith(claim);
    assertThat(kept.evidence()).hasSize(citation.split(",", -1).length);
    for (Evidence evidence : kept.evidence()) {
      String source =
          HOTEL.filter(o -> o.id().equals(evidence.opinionId())).opinions().get(0).text();
      assertThat(source.substring(evidence.start(), evidence.end())).isEqualTo(evidence.quote());
    }
  }

  @Test
  void anotherLanguageIsCheckedByItsEnglishGist() {
    Scene model =
        Scene.replying(
            """
            Das Personal ist freundlich. || friendly staff [{staff}]
            Der Aufzug ist wunderbar. || the elevator is wonderful [{elevator}]
            Das Frühstück loben 93 %. || delicious breakfast [{breakfast}]
            Das Parken ist teuer. [{parking}]
            """);

    Summary summary = model.builder().language(Locale.GERMAN).build().summarize(HOTEL);

    assertThat(model.calls.get(0).instructions()).contains("in German");
    assertThat(summary.text()).isEqualTo("Das Personal ist freundlich.");
    assertThat(summary.writing().orElseThrow().leftOut())
        .extracting(LeftOut::reason)
        .containsExactly(Reason.OTHER_POLARITY, Reason.INVENTED_FIGURE, Reason.UNCHECKABLE);
  }
}
