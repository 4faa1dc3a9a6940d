package dev.opinions.langchain4j;

import com.fasterxml.jackson.core.JacksonException;
import dev.langchain4j.exception.AuthenticationException;
import dev.langchain4j.exception.ContentFilteredException;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.exception.TimeoutException;
import dev.opinions.api.LanguageModelException;
import java.net.ConnectException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Words LangChain4j's exceptions as one line without a key. Servers repeat the key in their errors,
 * so the original exception is not kept as a cause.
 */
final class Failures {
  private static final Pattern MESSAGE = Pattern.compile("\"message\"\\s*:\\s*\"(.*?)(?<!\\\\)\"");
  private static final Pattern LIKE_A_KEY =
      Pattern.compile("(?i)(?:\\bsk-|bearer |key=)\\S+|(?=[\\w-]{0,200}\\d)[\\w-]{28,}");
  private static final int LONGEST = 240;

  private final @Nullable String key;

  Failures(@Nullable String key) {
    this.key = key;
  }

  RuntimeException translate(String who, RuntimeException e) {
    if (Thread.currentThread().isInterrupted()) {
      return new CancellationException("Stopped because the thread was interrupted");
    }
    return e instanceof LanguageModelException
        ? e
        : new LanguageModelException(who + " " + describe(e));
  }

  private String describe(RuntimeException e) {
    Optional<String> status =
        find(e, HttpException.class).map(http -> " (HTTP " + http.statusCode() + ")");
    if (e instanceof AuthenticationException) {
      return "denied access" + status.orElse("") + ": check the API key";
    }
    if (e instanceof ContentFilteredException) {
      return "refused: " + detail(e);
    }
    if (e instanceof TimeoutException) {
      return "timed out" + status.orElse("");
    }
    if (find(e, ConnectException.class).isPresent()) {
      return "cannot be reached: check its URL, and that the server is running";
    }
    if (find(e, JacksonException.class).isPresent()) {
      return "did not answer in the expected JSON: check its URL";
    }
    return "failed" + status.orElse(" with " + e.getClass().getSimpleName()) + ": " + detail(e);
  }

  private String detail(RuntimeException e) {
    String text = Objects.requireNonNullElse(e.getMessage(), "");
    Matcher message = MESSAGE.matcher(text);
    text = message.find() ? message.group(1) : text;
    text = key == null ? text : text.replace(key, "***");
    text = LIKE_A_KEY.matcher(text).replaceAll("***").replaceAll("[\\p{Cc}\\p{Z}]+", " ").strip();
    return text.isEmpty()
        ? "no reason given"
        : text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
  }

  static <T extends Throwable> Optional<T> find(Throwable thrown, Class<T> type) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(20)
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }
}
