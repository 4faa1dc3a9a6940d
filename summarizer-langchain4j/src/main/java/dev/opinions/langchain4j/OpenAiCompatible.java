package dev.opinions.langchain4j;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.opinions.api.LanguageModel;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a client for an OpenAI-compatible server. It sends no parameter that was not set,
 * since reasoning models refuse several. HTTP 429 and 5xx are tried up to six times within the
 * timeout; nothing else is repeated. A builder is not safe for several threads.
 */
public final class OpenAiCompatible {
  private static final Duration LONGEST = Duration.ofDays(1);

  private final String baseUrl;
  private final String modelName;
  private @Nullable String apiKey;
  private @Nullable Double temperature;
  private @Nullable Integer maxOutputTokens;
  private Duration timeout = Duration.ofMinutes(3);
  private Duration backOff = Duration.ofSeconds(1);

  OpenAiCompatible(String baseUrl, String modelName) {
    // The URL stays out of the message, in case it holds a key.
    if (!isPlainHttp(baseUrl)) {
      throw new IllegalArgumentException(
          "The language model's URL must be like http://localhost:8080/v1, with no user, query or fragment");
    }
    if (modelName.isBlank()) {
      throw new IllegalArgumentException(
          "The language model's name is blank: give one that the server knows");
    }
    this.baseUrl = baseUrl;
    this.modelName = modelName;
  }

  private static boolean isPlainHttp(String url) {
    try {
      return url.matches("(?i)https?://[^?#@]+") && new URI(url).getHost() != null;
    } catch (URISyntaxException e) {
      return false;
    }
  }

  /** Sets the key. With null or a blank one, as by default, none is sent. */
  public OpenAiCompatible apiKey(@Nullable String key) {
    String stripped = key == null || key.isBlank() ? null : key.strip();
    if (stripped != null && !stripped.matches("\\p{Graph}+")) {
      throw new IllegalArgumentException(
          "The API key must be printable ASCII without spaces: copy it again");
    }
    apiKey = stripped;
    return this;
  }

  public OpenAiCompatible temperature(double temperature) {
    if (!(temperature >= 0 && temperature <= 2)) {
      throw new IllegalArgumentException(
          "The temperature must be from 0 to 2, but was " + temperature);
    }
    this.temperature = temperature;
    return this;
  }

  /** Limits a reply, thinking included. It is sent as {@code max_completion_tokens}. */
  public OpenAiCompatible maxOutputTokens(int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException(
          "The limit on output tokens must be at least 1, but was " + limit);
    }
    maxOutputTokens = limit;
    return this;
  }

  /** Sets the deadline of one call, with all its retries. The default is 3 minutes. */
  public OpenAiCompatible timeout(Duration timeout) {
    this.timeout = checked("The timeout", timeout);
    return this;
  }

  /** Sets the wait before the first retry, which then doubles. The default is 1 second. */
  public OpenAiCompatible backOff(Duration firstWait) {
    backOff = checked("The back-off", firstWait);
    return this;
  }

  private static Duration checked(String setting, Duration value) {
    if (value.isNegative() || value.isZero() || value.compareTo(LONGEST) > 0) {
      throw new IllegalArgumentException(
          "%s must be above 0 and at most a day, but was %s s"
              .formatted(setting, value.toSeconds()));
    }
    return value;
  }

  public LanguageModel build() {
    ChatModel chat =
        OpenAiChatModel.builder()
            .baseUrl(baseUrl)
            .modelName(modelName)
            .apiKey(apiKey)
            .temperature(temperature)
            .maxCompletionTokens(maxOutputTokens)
            .timeout(timeout.plusSeconds(1))
            .maxRetries(0)
            .build();
    Retries retries = new Retries(timeout, backOff);
    return new ChatAdapter(request -> retries.run(() -> chat.chat(request)), new Failures(apiKey));
  }
}
