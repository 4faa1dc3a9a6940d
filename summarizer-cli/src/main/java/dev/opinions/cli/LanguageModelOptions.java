package dev.opinions.cli;

import dev.opinions.api.Domain;
import dev.opinions.api.LanguageModel;
import dev.opinions.api.LanguageModelException;
import dev.opinions.api.Summarizer;
import dev.opinions.langchain4j.LangChain4j;
import dev.opinions.langchain4j.OpenAiCompatible;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that let a language model write. Without a URL, LangChain4j is not loaded. */
final class LanguageModelOptions {
  @Option(
      names = "--llm-url",
      paramLabel = "URL",
      description =
          "An OpenAI-compatible server that writes the paragraph. The key, if any, comes from OPENAI_API_KEY.")
  @Nullable String url;

  @Option(names = "--llm-model", paramLabel = "NAME", description = "The server's model.")
  @Nullable String model;

  @Option(
      names = "--llm-timeout",
      paramLabel = "SECONDS",
      description = "The deadline of a call, with its retries. Default: 180.")
  @Nullable Integer timeout;

  @Option(
      names = "--domain",
      paramLabel = "NAME",
      description = "The model's instructions: general (default), products, hotels or politics.")
  @Nullable String domain;

  @Option(
      names = "--instructions",
      paramLabel = "TEXT",
      description = "Your own, in place of --domain.")
  @Nullable String instructions;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language that the model writes in. Default: en.")
  @Nullable String language;

  @Option(
      names = "--max-prompt-tokens",
      paramLabel = "N",
      description = "The cap on a call. Default: 1000, or none with --tokens or --opinions.")
  @Nullable Integer maxPromptTokens;

  @Option(
      names = "--show-prompt",
      description = "Print the prompt and its tokens as text, and send nothing.")
  boolean showPrompt;

  void configure(Summarizer.Builder builder) {
    if ((url == null) != (model == null) || (url == null && timeout != null)) {
      throw new IllegalArgumentException("A language model needs both --llm-url and --llm-model");
    }
    if (domain != null && instructions != null) {
      throw new IllegalArgumentException(
          "--domain and --instructions exclude each other: give one");
    }
    if (showPrompt) {
      builder.languageModel(
          (unusedInstructions, unusedData) -> {
            throw new LanguageModelException("--show-prompt sends nothing");
          });
    } else if (url != null && model != null) {
      builder.languageModel(connect(url, model));
    }
    Optional.ofNullable(domain).map(LanguageModelOptions::domain).ifPresent(builder::domain);
    Optional.ofNullable(instructions).ifPresent(builder::instructions);
    Optional.ofNullable(language).map(Locale::forLanguageTag).ifPresent(builder::language);
    Optional.ofNullable(maxPromptTokens).ifPresent(builder::maxPromptTokens);
  }

  private LanguageModel connect(String url, String model) {
    OpenAiCompatible server =
        LangChain4j.openAiCompatible(url, model).apiKey(System.getenv("OPENAI_API_KEY"));
    return (timeout == null ? server : server.timeout(Duration.ofSeconds(timeout))).build();
  }

  private static Domain domain(String name) {
    return Arrays.stream(Domain.values())
        .filter(domain -> domain.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no domain '"
                        + name
                        + "': use general, products, hotels or politics"));
  }
}
