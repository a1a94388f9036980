
// This file is appended to testlib.h in a generator's build, and replaces `rnd`. With no input it
// changes nothing. Given a count and that many pairs of a draw's id and a value, it makes those
// draws give those values, and reports the other draws on standard error. `raising.rs` writes the
// input and reads the report. The code is C++11, for old MinGW.
#ifndef DICEWALK_DRAWS
#define DICEWALK_DRAWS
#include <map>
namespace dicewalk {
typedef long long Number;

// Only the first few draws at each place in the source have an id.
const int IDS_PER_SITE = 4, MOST_SITES = 1024, MOST_REPORTED = 200;
// A generator that draws for every pair of vertices would never finish at full size.
const Number MOST_DRAWS = 20000000;

static std::map<int, Number> raised;
static int drawsAt[MOST_SITES], reported;
static Number draws;

inline bool readTheRaisedDraws() {
  int count, id;
  Number value;
  if (!(std::cin >> count))
    return false;
  while (count-- > 0 && std::cin >> id >> value)
    raised[id] = value;
  return true;
}

inline bool isRaising() {
  static const bool answer = readTheRaisedDraws();
  return answer;
}

template <class T> T draw(int site, T low, T high) {
  if (!isRaising())
    return rnd.next(low, high);
  if (++draws > MOST_DRAWS)
    exit(1);
  // A raised size often becomes the lower end of a range whose upper end is a small constant.
  const T value = rnd.next(low, std::max(low, high));
  if (site >= MOST_SITES || drawsAt[site] == IDS_PER_SITE)
    return value;
  const int id = site * IDS_PER_SITE + drawsAt[site]++;
  if (raised.count(id))
    return T(raised[id]);
  if (reported++ < MOST_REPORTED)
    std::cerr << id << ' ' << value << '\n';
  return value;
}

#define DICEWALK_PASS_ON(method)                                                                   \
  template <class... Arguments>                                                                    \
  auto method(Arguments &&...arguments) const->decltype(rnd.method(arguments...)) {                \
    return rnd.method(arguments...);                                                               \
  }

struct Drawer {
  int site;

  int next(int low, int high) const { return draw(site, low, high); }
  Number next(Number low, Number high) const { return draw(site, low, high); }
  DICEWALK_PASS_ON(next)
  DICEWALK_PASS_ON(wnext)
  DICEWALK_PASS_ON(any)
};

inline Drawer drawer(int site) { return Drawer{site}; }
} // namespace dicewalk

#define rnd dicewalk::drawer(__COUNTER__)
#endif
