
// This file is appended to testlib.h in a validator's build, and replaces `inf`. It has three
// modes. Given a plain input, it passes every read on to testlib, and then reports each site's
// bounds. After the byte TRACE it also reports each read. After the byte WRITE it reads a recipe,
// chooses a value for each read, and prints those. `writer.rs` sends the input and reads the
// report. The code is C++11, for old MinGW.
#ifndef DICEWALK_HOOKS
#define DICEWALK_HOOKS
namespace dicewalk {
typedef long long Number;
typedef unsigned long long Offset;
typedef std::string Text;

enum Mode { VALIDATE, WRITE, TRACE };
// These two lists are in the order of `recipe.rs`, which explains them.
// clang-format off
enum Rule {
  SMALL, RANDOM, LOW, HIGH, ALMOST_HIGH, MIDDLE, EQUAL, ENDS, ASCENDING, DESCENDING, CYCLE, DISTINCT,
  ROUND, ABOVE, BELOW, OTHER, SAME, NEARBY, BEFORE, CHAIN, STAR, TANGLE, PARTNER, SPARSE, CORRIDOR,
  DIAGONALS, SYMMETRIC
};
// clang-format on
enum Form { PATTERN, WORDS, LETTERS, EARLIER };
const size_t MOST_BYTES = 24 << 20;
const int MOST_SITES = 128, CASES_BEFORE_THE_END = 3;

struct Tie {
  Number site = -1, factor = 1, offset = 0;
};

struct Site {
  Number rule = SMALL, form = PATTERN, most = LLONG_MAX;
  Tie height, width;
  Text border, diagonal, corner;
  std::vector<Text> options, marks;

  Text name, patternText;
  pattern *compiled = nullptr;
  Number line = 0, reads = 0, value = 0, low = LLONG_MAX, high = LLONG_MIN;
  Number lowest = LLONG_MAX, highest = LLONG_MIN;
  bool isText = false, isASize = false;

  // These track the position in the list or grid that is being written, and its shape.
  Offset index = 0, rows = 1, columns = 1, salt = 0, from = 0, to = 0;
  std::set<Offset> edges;
  std::vector<Text> words;
};

static Mode mode;
static Site sites[MOST_SITES];
static Text output, report;
static std::vector<Text> ending;
static Number endingSite = -1, endingWords, progress, lastSite, row, looksForTheEnd, previous;
static Offset state, previousOffset, previousSpan, partner;

inline Offset mixed(Offset bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}
inline Offset within(Offset bits, Offset span) { return span + 1 ? bits % (span + 1) : bits; }
inline Offset upTo(Offset span) { return within(mixed(state += 0x9E3779B97F4A7C15), span); }
inline Offset divisor(Offset a, Offset b) { return b ? divisor(b, a % b) : a; }
inline Number valueOf(const Tie &tie) {
  return tie.site < 0 ? 1 : std::max(1LL, sites[tie.site].value * tie.factor + tie.offset);
}
inline void require(bool holds) { ensuref(holds, "The recipe does not fit"); }

// Every edge goes from a lower vertex to a higher one, and the first edges form a tree.
inline Offset nextEdge(Site &site, Offset last) {
  if (site.index == 0) {
    site.from = 0, site.to = 1, site.edges.clear();
  } else if (site.rule == CHAIN) {
    if (++site.from, ++site.to > last)
      site.to = (site.to - site.from) % last + 1, site.from = 0;
  } else if (site.rule == STAR) {
    if (++site.to > last)
      site.from = (site.from + 1) % last, site.to = site.from + 1;
  } else {
    for (int tries = 0; tries < 100; tries++) {
      site.to = site.index < last ? site.index + 1 : 1 + upTo(last - 1);
      site.from = upTo(site.to - 1);
      if (!site.edges.count(site.from << 32 | site.to))
        break;
    }
  }
  if (site.rule == TANGLE)
    site.edges.insert(site.from << 32 | site.to);
  partner = site.to;
  return site.from;
}

// Returns an offset other than `centre` that is at most ten away from it.
inline Offset nearTo(Offset centre, Offset span) {
  const Offset first = centre - std::min(centre, 10ULL), last = std::min(span, centre + 10);
  const Offset offset = first + upTo(last - first - 1);
  return span == 0 ? 0 : offset + (offset >= centre);
}

// Chooses one of the `span + 1` values that start at `low`.
inline Offset choose(Site &site, Number low, Offset span) {
  const Offset index = site.index, y = index / site.columns, x = index % site.columns;
  const Offset before = previous < low ? 0 : std::min(span, Offset(previous) - low);
  // A value that only some lines have has no count, so assume the length of the longest list.
  static Offset longest = 1;
  const Offset count = site.rows * site.columns;
  longest = std::max(longest, count);
  const long double share = (span + 1.0L) * index / (count > 1 ? count : longest);
  const Offset rising = share >= span ? span : Offset(share);
  static Number firstLow;
  // clang-format off
  switch (site.rule) {
    case SMALL: return (low < 0 && Offset(-low) + 2 <= span && low < -2 ? -low - 2 : 0) + upTo(std::min(span, 4ULL));
    case LOW: return 0;
    case HIGH: return span;
    case ALMOST_HIGH: return span - (span > 0);
    case MIDDLE: return span / 2;
    case EQUAL: return within(site.salt, span);
    case ENDS: return upTo(1) ? upTo(span > 0) : span - upTo(span > 0);
    case ASCENDING: return rising;
    case DESCENDING: return span - rising;
    case CYCLE: return within(index, span);
    case ROUND: return within(site.salt % 64 + previousOffset + index / (previousSpan + 1), span);
    case ABOVE: return before == span ? span : before + 1 + upTo(span - before - 1);
    case BELOW: return before == 0 ? 0 : upTo(before - 1);
    case OTHER: return span == 0 ? 0 : within(before + 1 + upTo(span - 1), span);
    case SAME: return before;
    case NEARBY: return nearTo(before, span);
    case BEFORE: return upTo(std::min(span, index));
    case CHAIN: case STAR: case TANGLE: firstLow = low; return span ? nextEdge(site, span) : 0;
    case PARTNER: return std::min(span, Offset(std::max(0LL, firstLow + Number(partner) - low)));
    case SPARSE: return upTo(4) ? 0 : upTo(span);
    case CORRIDOR: return y % 2 == 0 || x == (y % 4 == 1 ? site.columns - 1 : 0) ? 0 : span;
    case DIAGONALS: return within(x + y, span);
    case SYMMETRIC: return within(mixed(site.salt + (std::min(x, y) << 32) + std::max(x, y)), span);
    case DISTINCT:
      // A step that is coprime to the number of values visits each value once.
      if (index == 0) site.from = upTo(span), site.to = Offset(span * 0.618) + 1;
      while (index == 0 && divisor(site.to, span + 1) > 1) site.to++;
      return site.from = within(site.from + site.to, span);
    default: return upTo(span);
  }
  // clang-format on
}

// Returns the symbol that a grid needs here, or else one of the site's options, or else null.
inline const Text *option(Site &site) {
  const Offset edge = !site.border.empty(), y = site.index / site.columns;
  const Offset x = site.index % site.columns, width = site.columns - 2 * edge;
  if (edge && (y == 0 || x == 0 || y + 1 >= site.rows || x + 1 >= site.columns))
    return &site.border;
  const Offset cells = (site.rows - 2 * edge) * width, cell = (y - edge) * width + x - edge;
  if (!site.corner.empty() && (cell == 0 || cell + 1 == cells))
    return &site.corner;
  if (!site.diagonal.empty() && x == y)
    return &site.diagonal;
  const Offset step = std::max(1ULL, cells / std::max(Offset(site.marks.size()), 1ULL));
  const Offset shifted = (cell + (site.rule == CORRIDOR ? 0 : site.salt % cells)) % cells;
  if (shifted % step == 0 && shifted / step < site.marks.size())
    return &site.marks[shifted / step];
  return site.options.empty() ? nullptr : &site.options[choose(site, 0, site.options.size() - 1)];
}

inline void print(const Text &text) {
  output += text;
  progress++;
  if (output.size() > MOST_BYTES)
    progress = -1, output.clear(), require(false);
}

inline Text number(Site &site, Number low, Number high) {
  require(low <= high);
  site.rows = valueOf(site.height), site.columns = valueOf(site.width);
  const Offset span = Offset(std::max(low, std::min(high, site.most))) - low;
  const Text *given = option(site);
  const Number wanted = given ? atoll(given->c_str()) : 0;
  const Offset offset = given ? within(Offset(wanted) - low, span) : choose(site, low, span);
  site.index++;
  previous = site.value = Number(low + offset), previousOffset = offset, previousSpan = span;
  return std::to_string(site.value);
}

// Finds the last quantifier of a pattern, such as `{1,20}` or `+`, and the lengths that it allows.
inline size_t lengthsIn(const Text &text, Number &low, Number &high) {
  const char last = text.empty() ? '+' : text.back();
  low = 1, high = INT_MAX;
  if (last == '+' || last == '*')
    return text.size() - 1;
  const size_t brace = last == '}' ? text.rfind('{') : Text::npos, comma = text.find(',', brace);
  low = high = brace == Text::npos ? 1 : atoll(&text[brace + 1]);
  if (comma != Text::npos)
    high = atoll(&text[comma + 1]);
  return brace;
}

inline Text word(Site &site, const Text &patternText) {
  Number low, high;
  const size_t quantifier = lengthsIn(patternText, low, high);
  const Number most = high == INT_MAX && site.most == LLONG_MAX ? 5 : std::min(high, site.most);
  const Number length =
      site.width.site < 0 ? std::max(std::max(low, 1LL), most) : valueOf(site.width);
  const bool isAGrid = site.height.site >= 0 && site.width.site >= 0;
  Text text;
  if (site.form == LETTERS) {
    require(length < Number(MOST_BYTES));
    site.rows = isAGrid ? valueOf(site.height) : 1, site.columns = length;
    if (!isAGrid)
      site.index = 0;
    for (Number i = 0; i < length; i++, site.index++)
      text += *option(site);
  } else if (site.form == WORDS) {
    site.rows = valueOf(site.height);
    text = option(site)->substr(0, site.width.site < 0 ? Text::npos : length);
    site.index++;
  } else if (site.form == EARLIER) {
    const Site *source = sites;
    while (source < &site && source->words.empty())
      source++;
    require(source < &site);
    text = source->words[choose(site, 0, source->words.size() - 1)];
    site.index++;
  } else {
    // A negated class, such as `[^ ]`, would give characters that no statement intends.
    require(!patternText.empty() && patternText.find("[^") == Text::npos);
    const Text count = quantifier == Text::npos ? "" : "{" + std::to_string(length) + "}";
    text = pattern(patternText.substr(0, quantifier) + count).next(rnd);
  }
  if (!site.compiled || site.patternText != patternText) {
    site.compiled = new pattern(patternText.empty() ? "[^]*" : patternText);
    site.patternText = patternText;
  }
  require(!text.empty() && site.compiled->matches(text));
  site.words.push_back(text);
  return text;
}

// Some inputs hold any number of cases, and then a last line such as `0 0`.
inline bool isEnding(Site &site) {
  lastSite = &site - sites;
  const bool isDue = lastSite == endingSite && site.reads++ == CASES_BEFORE_THE_END;
  return (isDue || endingWords > 0) && endingWords < Number(ending.size());
}

inline void restartTheListsOf(Number size) {
  for (Site &site : sites) {
    if (site.height.site == size || site.width.site == size)
      site.index = 0, site.salt = upTo(-1);
  }
}

struct Reader {
  int id, line;

  void note(Number value, Number low, Number high, const Text &name, const Text *text) const {
    Site &site = sites[id];
    if (site.reads++ == 0)
      site.name = name, site.line = line, site.isText = text;
    site.low = std::min(site.low, low), site.high = std::max(site.high, high);
    site.lowest = std::min(site.lowest, value), site.highest = std::max(site.highest, value);
    if (mode != TRACE)
      return;
    report += "read " + std::to_string(id) + ' ' + std::to_string(row) + ' ';
    report += (text ? *text : std::to_string(value)) + '\n';
  }
  template <class T> T noted(T value, Number low, Number high, const Text &name) const {
    return note(value, low, high, name, nullptr), value;
  }
  template <class T>
  std::vector<T> noted(std::vector<T> all, Number low, Number high, const Text &name) const {
    for (T value : all)
      note(value, low, high, name, nullptr);
    return all;
  }
  Text noted(const Text &text, const Text &patternText, const Text &name) const {
    Number low, high;
    lengthsIn(patternText, low, high);
    // Only in a pattern of one part does the quantifier count the whole text.
    const bool isSimple = patternText.find('[') == patternText.rfind('[');
    return note(text.size(), low, high, isSimple ? name : "", &text), text;
  }

  Number written(Number low, Number high) const {
    Site &site = sites[id];
    const Text text = isEnding(site) ? ending[endingWords++] : number(site, low, high);
    if (site.isASize)
      restartTheListsOf(id);
    return print(text), atoll(text.c_str());
  }
  template <class T> std::vector<T> written(int count, Number low, Number high) const {
    std::vector<T> all;
    for (int i = 0; i < count; i++)
      print(i ? " " : ""), all.push_back(T(written(low, high)));
    return all;
  }
  Text written(const Text &patternText, const char *after) const {
    const Text text = isEnding(sites[id]) ? ending[endingWords++] : word(sites[id], patternText);
    return print(text + after), text;
  }

  int readInt(int low, int high, const Text &name = "") const {
    return mode == WRITE ? int(written(low, high))
                         : noted(inf.readInt(low, high, name), low, high, name);
  }
  template <class Low, class High>
  auto readLong(Low low, High high, const Text &name = "") const
      -> decltype(inf.readLong(low, high)) {
    return mode == WRITE ? written(low, high)
                         : noted(inf.readLong(low, high, name), low, high, name);
  }
  std::vector<int> readInts(int count, int low, int high, const Text &name = "",
                            int base = 1) const {
    if (mode == WRITE)
      return written<int>(count, low, high);
    return noted(inf.readInts(count, low, high, name, base), low, high, name);
  }
  std::vector<Number> readLongs(int count, Number low, Number high, const Text &name = "",
                                int base = 1) const {
    if (mode == WRITE)
      return written<Number>(count, low, high);
    return noted(inf.readLongs(count, low, high, name, base), low, high, name);
  }
  Text readToken(const Text &form = "", const Text &name = "") const {
    if (mode == WRITE)
      return written(form, "");
    return noted(form.empty() ? inf.readToken() : inf.readToken(form, name), form, name);
  }
  Text readLine(const Text &form = "", const Text &name = "") const {
    if (mode == WRITE)
      return written(form, "\n");
    const Text text = noted(form.empty() ? inf.readLine() : inf.readLine(form, name), form, name);
    return row++, text;
  }
  Text readToken(const pattern &form, const Text &name = "") const {
    return readToken(form.src(), name);
  }
  Text readLine(const pattern &form, const Text &name = "") const {
    return readLine(form.src(), name);
  }
  char readSpace() const { return mode == WRITE ? (print(" "), ' ') : inf.readSpace(); }
  void readEoln() const { row++, mode == WRITE ? print("\n") : inf.readEoln(); }
  void readEof() const { inf.readEof(); }
  bool eof() const { return mode == WRITE ? ++looksForTheEnd > CASES_BEFORE_THE_END : inf.eof(); }
  bool seekEof() const { return mode == WRITE ? eof() : inf.seekEof(); }
};

// A recipe has one field on each line.
inline Text nextText() {
  Text text;
  while (!inf.eof() && inf.curChar() != '\n')
    text += inf.nextChar();
  return inf.skipChar(), text;
}
inline Number nextNumber() { return atoll(nextText().c_str()); }
inline void readList(std::vector<Text> &list) {
  for (Number count = nextNumber(); count > 0; count--)
    list.push_back(nextText());
}

inline void readTheRecipe() {
  state = nextNumber(), endingSite = nextNumber(), readList(ending);
  random_t::version = 1, rnd.setSeed(Number(state));
  for (Number count = nextNumber(); count > 0; count--) {
    Site &site = sites[nextNumber()];
    site.rule = nextNumber(), site.form = nextNumber(), site.most = nextNumber(),
    site.salt = upTo(-1);
    for (Tie *tie : {&site.height, &site.width}) {
      tie->site = nextNumber(), tie->factor = nextNumber(), tie->offset = nextNumber();
      if (tie->site >= 0)
        sites[tie->site].isASize = true;
    }
    site.border = nextText(), site.diagonal = nextText(), site.corner = nextText();
    readList(site.options), readList(site.marks);
  }
}

inline void finish() {
  if (mode == WRITE)
    printf("%s %d\n", std::to_string(progress).c_str(), int(lastSite));
  for (const Site &site : sites) {
    if (mode == WRITE || site.reads == 0)
      continue;
    report += "dicewalk-site";
    for (Number field : {Number(&site - sites), site.line, Number(site.isText), site.low, site.high,
                         site.lowest, site.highest}) {
      report += ' ' + std::to_string(field);
    }
    report += ' ' + site.name + '\n';
  }
  fputs((mode == WRITE ? output : report).c_str(), stdout);
}

inline void start() {
  if (inf.curChar() == WRITE || inf.curChar() == TRACE)
    mode = Mode(inf.nextChar());
  if (mode == WRITE)
    readTheRecipe();
  atexit(finish);
}

inline Reader reader(int id, int line) { return Reader{std::min(id, MOST_SITES - 1), line}; }
} // namespace dicewalk

#define registerValidation(...) (registerValidation(__VA_ARGS__), dicewalk::start())
#define ensuref(...) (ensuref(__VA_ARGS__), void(dicewalk::progress++))
#define inf dicewalk::reader(__COUNTER__, __LINE__)
#endif
