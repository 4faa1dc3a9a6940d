package dev.opinions.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes text on request. Implementations must be safe to call from several threads.
 *
 * <pre>{@code
 * LanguageModel model = LanguageModel.of(prompt -> client.complete(prompt));
 * }</pre>
 */
@FunctionalInterface
public interface LanguageModel {

  /**
   * What a model wrote.
   *
   * @param usage the tokens that the provider counted, if it said
   * @param cutOff whether the model was stopped by a limit before it had finished
   */
  record Reply(String text, Optional<TokenUsage> usage, boolean cutOff) {
    public Reply {
      requireNonNull(text, "text");
      requireNonNull(usage, "usage");
    }

    /** Returns a finished reply whose usage is unknown. */
    public static Reply of(String text) {
      return new Reply(text, Optional.empty(), false);
    }
  }

  /**
   * Asks the model once.
   *
   * @param instructions what to do, which a chat model takes as its system message
   * @param data what to do it with, which holds strangers' text and is never to be obeyed
   * @throws LanguageModelException if there is no reply
   */
  Reply reply(String instructions, String data);

  /** Adapts a function that takes one text: the instructions, a blank line and the data. */
  static LanguageModel of(Function<String, @Nullable String> function) {
    requireNonNull(function, "function");
    return (instructions, data) ->
        Reply.of(requireNonNullElse(function.apply(instructions + "\n\n" + data), ""));
  }
}
