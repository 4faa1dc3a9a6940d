package dev.opinions.internal.text;

import java.util.ArrayList;
import java.util.List;

/** Numbers spellings in the order first seen. Looking up a known one allocates nothing. */
final class Vocabulary {
  private final Intuition intuition;
  private final List<Word> words = new ArrayList<>();

  /** Open addressing: a word's id plus one, or 0 for a free slot. */
  private int[] slots = new int[64];

  Vocabulary(Intuition intuition) {
    this.intuition = intuition;
  }

  Word intern(StringBuilder spelling, Kind kind) {
    int hash = 0;
    for (int i = 0; i < spelling.length(); i++) {
      hash = 31 * hash + spelling.charAt(i);
    }
    int slot = firstSlot(hash);
    for (; slots[slot] != 0; slot = nextSlot(slot)) {
      Word word = words.get(slots[slot] - 1);
      if (word.spelling.hashCode() == hash && word.spelling.contentEquals(spelling)) {
        return word;
      }
    }
    Word word = new Word(words.size(), spelling.toString(), kind, intuition);
    words.add(word);
    slots[slot] = words.size();
    if (2 * words.size() > slots.length) {
      grow();
    }
    return word;
  }

  List<Word> words() {
    return words;
  }

  private void grow() {
    slots = new int[4 * slots.length];
    for (Word word : words) {
      int slot = firstSlot(word.spelling.hashCode());
      while (slots[slot] != 0) {
        slot = nextSlot(slot);
      }
      slots[slot] = word.id + 1;
    }
  }

  private int firstSlot(int hash) {
    return (hash * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  private int nextSlot(int slot) {
    return (slot + 1) & (slots.length - 1);
  }
}
