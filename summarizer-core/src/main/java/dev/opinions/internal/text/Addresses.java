package dev.opinions.internal.text;

import java.util.List;

/** Finds the end of a web address, an e-mail address or a mention. */
final class Addresses {
  private static final List<String> DOMAINS =
      List.of(".com", ".org", ".net", ".gov", ".edu", ".io");

  /** The limit of RFC 5321, which also keeps the look-ahead linear on "a.a.a.a…". */
  private static final int LONGEST_MAILBOX = 64;

  private Addresses() {}

  /** Returns the end of the address that opens with a word, or the word's end if none does. */
  static int linkEnd(String text, int start, int wordEnd) {
    int next = Characters.at(text, wordEnd);
    if (next == ' ' || Characters.isBlank(Characters.at(text, wordEnd + 1))) {
      return wordEnd;
    }
    if (text.startsWith("://", wordEnd) || text.regionMatches(true, start, "www.", 0, 4)) {
      return pathEnd(text, wordEnd);
    }
    int at = nameEnd(text, wordEnd, start + LONGEST_MAILBOX, "._+-");
    if (Characters.at(text, at) == '@') {
      int end = nameEnd(text, at + 1, text.length(), ".-");
      if (text.substring(at, end).contains(".")) {
        return end;
      }
    }
    for (String domain : DOMAINS) {
      int end = wordEnd + domain.length();
      if (text.startsWith(domain, wordEnd) && !Characters.isInWord(Characters.at(text, end))) {
        return Characters.at(text, end) == '/' ? pathEnd(text, end) : end;
      }
    }
    return wordEnd;
  }

  static int mentionEnd(String text, int start) {
    return nameEnd(text, start + 1, text.length(), "_");
  }

  /** Returns the end of a run of letters, digits and joints that does not end in a joint. */
  private static int nameEnd(String text, int start, int limit, String joints) {
    int end = start;
    for (int at = start, c; at < limit; at += Character.charCount(c)) {
      c = Characters.at(text, at);
      if (Characters.isInWord(c)) {
        end = at + Character.charCount(c);
      } else if (joints.indexOf(c) < 0) {
        break;
      }
    }
    return end;
  }

  private static int pathEnd(String text, int start) {
    return nameEnd(text, start, text.length(), "./:?&=%#_-+~@;,!");
  }
}
