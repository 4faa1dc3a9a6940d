package dev.opinions.api;

/**
 * All that is sent to a {@link LanguageModel} for one summary.
 *
 * @param tokens the tokens of both parts, by the summarizer's counter. A chat protocol adds a few.
 */
public record Prompt(String instructions, String data, int tokens) {}
