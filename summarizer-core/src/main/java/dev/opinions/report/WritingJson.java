package dev.opinions.report;

import static dev.opinions.internal.Json.object;

import dev.opinions.api.TokenUsage;
import dev.opinions.api.Writing;
import dev.opinions.internal.Json;
import java.util.Locale;
import java.util.Map;

/** The stored form of a summary's {@link Writing}. */
final class WritingJson {
  private WritingJson() {}

  static Map<String, Object> write(Writing writing) {
    Map<String, Object> out =
        object("claims", writing.claims().stream().map(WritingJson::write).toList());
    out.put("leftOut", writing.leftOut().stream().map(WritingJson::write).toList());
    out.put("addedPoints", writing.addedPoints());
    out.put("calls", writing.calls());
    out.put("usage", object("input", writing.usage().input(), "output", writing.usage().output()));
    out.put("estimated", writing.estimated());
    return out;
  }

  private static Map<String, Object> write(Writing.Claim claim) {
    return object(
        "text",
        claim.text(),
        "evidence",
        claim.evidence().stream().map(SummaryJson::write).toList());
  }

  private static Map<String, Object> write(Writing.LeftOut claim) {
    return object("text", claim.text(), "reason", claim.reason().name().toLowerCase(Locale.ROOT));
  }

  static Writing read(Json in) {
    Json usage = in.get("usage");
    return new Writing(
        in.get("claims").list(WritingJson::claim),
        in.get("leftOut").list(WritingJson::leftOut),
        in.get("addedPoints").list(Json::string),
        in.get("calls").integer(),
        new TokenUsage((long) usage.get("input").number(), (long) usage.get("output").number()),
        in.get("estimated").bool());
  }

  private static Writing.Claim claim(Json in) {
    return new Writing.Claim(
        in.get("text").string(), in.get("evidence").list(SummaryJson::evidence));
  }

  private static Writing.LeftOut leftOut(Json in) {
    return new Writing.LeftOut(
        in.get("text").string(),
        Writing.Reason.valueOf(in.get("reason").string().toUpperCase(Locale.ROOT)));
  }
}
