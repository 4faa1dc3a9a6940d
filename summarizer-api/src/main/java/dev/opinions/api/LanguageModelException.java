package dev.opinions.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A language model gave no reply, or none that could be used. */
public final class LanguageModelException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Sample sample;
  private final transient @Nullable Writing writing;

  public LanguageModelException(String message) {
    this(message, null);
  }

  public LanguageModelException(String message, @Nullable Throwable cause) {
    this(message, cause, null, null);
  }

  public LanguageModelException(
      String message,
      @Nullable Throwable cause,
      @Nullable Sample sample,
      @Nullable Writing writing) {
    super(message, cause);
    this.sample = sample;
    this.writing = writing;
  }

  /**
   * Returns the sample that was to be summarized, which any summarizer can take without a second
   * analysis. It is present whenever a summarizer threw this.
   */
  public Optional<Sample> sample() {
    return Optional.ofNullable(sample);
  }

  /** Returns the tokens spent and the claims left out. It is present along with the sample. */
  public Optional<Writing> writing() {
    return Optional.ofNullable(writing);
  }
}
