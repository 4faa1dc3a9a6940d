package dev.opinions.langchain4j;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import dev.opinions.api.LanguageModel;
import dev.opinions.api.LanguageModelException;
import dev.opinions.api.TokenUsage;
import java.util.Optional;
import java.util.function.Function;

/** Sends the instructions as the system message and the data as the user's. */
final class ChatAdapter implements LanguageModel {
  private final Function<ChatRequest, ChatResponse> chat;
  private final Failures failures;

  ChatAdapter(Function<ChatRequest, ChatResponse> chat, Failures failures) {
    this.chat = chat;
    this.failures = failures;
  }

  @Override
  public Reply reply(String instructions, String data) {
    ChatRequest request =
        ChatRequest.builder()
            .messages(SystemMessage.from(instructions), UserMessage.from(data))
            .build();
    ChatResponse response;
    try {
      response = chat.apply(request);
    } catch (RuntimeException e) {
      throw failures.translate("The language model", e);
    }
    if (response.finishReason() == FinishReason.CONTENT_FILTER) {
      throw new LanguageModelException(
          "The language model refused: its content filter stopped the reply");
    }
    String text = requireNonNullElse(response.aiMessage().text(), "");
    boolean cutOff = response.finishReason() == FinishReason.LENGTH;
    // A reasoning model can spend its whole limit before the first word.
    if (text.isBlank() && !cutOff) {
      throw new LanguageModelException("The language model gave an empty reply");
    }
    Optional<TokenUsage> usage =
        Optional.ofNullable(response.tokenUsage())
            .filter(used -> used.inputTokenCount() != null && used.outputTokenCount() != null)
            .map(used -> new TokenUsage(used.inputTokenCount(), used.outputTokenCount()));
    return new Reply(text, usage, cutOff);
  }
}
