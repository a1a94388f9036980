// A model-written stand-in for the small part of testlib that validators and generators use.
#pragma once
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <set>
#include <string>
#include <vector>

inline void ensuref(bool holds, const char *, ...) {
  if (!holds)
    exit(3);
}
inline void setTestCase(int) {}

struct random_t {
  static int version;
  void setSeed(long long seed) { srand(seed); }
  template <class T> T next(T low, T high) { return low + rand() % (high - low + 1); }
  template <class T> T wnext(T low, T high, int) { return next(low, high); }
  template <class All> typename All::value_type any(const All &all) {
    return all[rand() % all.size()];
  }
};
int random_t::version;
random_t rnd;
inline void registerGen(int, char **argv, int) { rnd.setSeed(atoll(argv[1])); }

// It knows one class of letters, such as `[a-c.]` or `[^]`, and a quantifier.
struct pattern {
  std::string text, letters;
  size_t least = 1, most = 1;
  pattern(std::string s) : text(s) {
    size_t end = s.find(']');
    for (size_t i = 1; i < end; i++) {
      if (s[i] != '-')
        letters += s[i];
      else
        for (char c = s[i - 1] + 1; c < s[i + 1]; c++)
          letters += c;
    }
    if (s.back() == '+' || s.back() == '*')
      least = s.back() == '+', most = INT_MAX;
    if (s.back() == '}')
      least = most = atoi(&s[end + 2]);
    if (s.find(',', end) != s.npos)
      most = atoi(&s[s.find(',', end) + 1]);
  }
  std::string src() const { return text; }
  bool matches(const std::string &s) const {
    return least <= s.size() && s.size() <= most &&
           (letters == "^" || s.find_first_not_of(letters) == s.npos);
  }
  std::string next(random_t &) const {
    std::string s;
    while (s.size() < most)
      s += letters[rand() % letters.size()];
    return s;
  }
};

struct InStream {
  typedef const std::string &Name;
  int next;
  char curChar() { return next; }
  char nextChar() {
    char c = next;
    return next = getchar(), c;
  }
  void skipChar() { nextChar(); }
  bool eof() { return next == EOF; }
  bool seekEof() { return eof(); }
  char readSpace() { return ensuref(nextChar() == ' ', ""), ' '; }
  void readEoln() { ensuref(nextChar() == '\n', ""); }
  void readEof() { ensuref(eof(), ""); }
  std::string upTo(char lowest, Name form) {
    std::string s;
    while (next >= lowest)
      s += nextChar();
    return ensuref(form.empty() || pattern(form).matches(s), ""), s;
  }
  std::string readToken(Name form = "", Name = "") { return upTo('!', form); }
  std::string readLine(Name form = "", Name = "") {
    std::string s = upTo(' ', form);
    return readEoln(), s;
  }
  long long readLong(long long low, long long high, Name = "") {
    std::string s = readToken();
    long long value = atoll(s.c_str());
    return ensuref(s == std::to_string(value) && low <= value && value <= high, ""), value;
  }
  int readInt(int low, int high, Name = "") { return readLong(low, high); }
  std::vector<long long> readLongs(int count, long long low, long long high, Name = "", int = 1) {
    std::vector<long long> all;
    for (int i = 0; i < count; i++) {
      if (i)
        readSpace();
      all.push_back(readLong(low, high));
    }
    return all;
  }
  std::vector<int> readInts(int count, int low, int high, Name = "", int = 1) {
    std::vector<long long> all = readLongs(count, low, high);
    return std::vector<int>(all.begin(), all.end());
  }
} inf;
inline void registerValidation(int, char **) { inf.skipChar(); }
