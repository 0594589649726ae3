#include <doctest/doctest.h>
#include <netinet/in.h>

#include <future>
#include <list>

#include "base/process.hpp"
#include "game/playthrough.hpp"
#include "sources/game/launcher/engine_choice.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

std::string free_port() {
  const Descriptor probe(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0), "a socket");
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  REQUIRE(bind(probe.number(), reinterpret_cast<sockaddr*>(&address), size) == 0);
  REQUIRE(getsockname(probe.number(), reinterpret_cast<sockaddr*>(&address), &size) == 0);
  return std::to_string(ntohs(address.sin_port));
}

/// A game that runs on a thread of its own, as one in a network must.
class Peer {
 public:
  explicit Peer(const game::Options& options)
      : play_(options), running_(std::async(std::launch::async, [this] {
          while (!leaving_ && play_.step()) {
            const std::lock_guard lock(mutex_);
            scene_ = play_.scene();
          }
          play_.game().finish();
        })) {}
  ~Peer() { leave(); }

  void leave() { leaving_ = true; }

  Scene scene() {
    const std::lock_guard lock(mutex_);
    return scene_;
  }

  Scene await(std::string_view what, const std::function<bool(const Scene&)>& condition) {
    for (int tries = 0; tries < 6000; ++tries) {
      if (Scene now = scene(); condition(now)) return now;
      if (running_.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready) {
        running_.get();
        break;
      }
    }
    fail("gave up waiting for {}", what);
  }

  void hold(const std::string& key, bool down = true) { play_.hold_key(key, down); }

  void type(std::string_view letters) {
    for (const char letter : letters) {
      play_.hold(letter);
      if (letter >= ' ') play_.add({.kind = InputEvent::Kind::text, .code = letter});
      play_.release(letter);
    }
  }

 private:
  Playthrough play_;
  std::atomic<bool> leaving_ = false;
  std::mutex mutex_;
  Scene scene_;
  std::future<void> running_;
};

struct Party {
  ~Party() {
    for (Peer& peer : peers) peer.leave();
  }

  /// A private server tells no master server of itself.
  Peer& host(const WadFile& map, std::vector<std::string> arguments) {
    options.wads.push_back(folder.write("arena.wad", map.bytes()));
    options.arguments = std::move(arguments);
    options.arguments.insert(options.arguments.end(), {"-privateserver", "-port", port});
    Peer& peer = peers.emplace_back(options);
    peer.await("the lobby",
               [](const Scene& scene) { return has_text(scene.overlay.screen, "1."); });
    return peer;
  }

  Peer& join() {
    options.arguments = {"-connect", "127.0.0.1:" + port};
    return peers.emplace_back(options);
  }

  ScratchFolder folder;
  game::Options options = options_for("freedoom2.wad");
  std::string port = free_port();
  std::list<Peer> peers;
};

bool is_in_level(const Scene& scene) {
  return !scene.map.empty();
}

bool has_player_at(const Scene& scene, MapPoint place) {
  return scene.things && std::ranges::any_of(*scene.things, [&](const Thing& thing) {
           return thing.sprite == Name("PLAY") && thing.position == place;
         });
}

}  // namespace

TEST_CASE_FIXTURE(Party, "two players of a deathmatch have their own views, chat and frags") {
  constexpr int kStart = 11;
  options.patches = {folder.write("frail.deh", dehacked("Misc 0\nInitial Health = 1"))};
  Peer& first = host(
      arena("MAP01",
            {{-64, 0, 0, kStart}, {64, 0, 180, kStart}, {-64, 0, 0, kStart}, {64, 0, 180, kStart}}),
      {"-deathmatch"});
  Peer& second = join();
  first.await("the second name", [](const Scene& scene) {
    return std::ranges::any_of(scene.overlay.screen.texts, [](const ScreenText& line) {
      return line.text.starts_with("2.") && line.text.size() > 2;
    });
  });
  first.type(" ");
  const Scene one = first.await("the level", is_in_level);
  const Scene other = second.await("the level", is_in_level);
  CHECK(one.angle == other.angle + kHalfTurn);
  CHECK(has_player_at(one, other.position));
  CHECK(has_player_at(other, one.position));
  CHECK(other.overlay.hud->frags == 0);

  second.type("twell done\r");
  first.await("the chat",
              [](const Scene& scene) { return has_text(scene.overlay.screen, "WELL DONE"); });
  CHECK(second.scene().position == other.position);

  second.hold("Left Ctrl");
  second.await("a frag", [](const Scene& scene) { return scene.overlay.hud->frags == 1; });
  const Scene dead =
      first.await("death", [](const Scene& scene) { return scene.overlay.hud->health == 0; });
  CHECK(dead.overlay.hud->frags == 0);
}

TEST_CASE_FIXTURE(Party, "four players stay in step, one of them in a stock Chocolate Doom") {
  host(arena("MAP01", {{0, 0, 0, 1}, {0, 64, 0, 2}, {0, 128, 0, 3}, {0, 192, 0, 4}}),
       {"-nodes", "4"});
  join();
  Peer& walker = join();
  const Process stock(
      {{game::choose_engine(options, load_wads(options.wads)).engine, "-iwad", options.wads[0],
        "-file", options.wads[1], "-connect", "127.0.0.1:" + port, "-nosound", "-nogui", "-nodraw",
        "-config", folder / "stock.cfg", "-extraconfig", folder / "stock-extra.cfg"},
       {{"SDL_VIDEODRIVER", "dummy"}, {"XDG_DATA_HOME", folder.path()}}});

  std::set<int> rows;
  for (Peer& peer : peers) {
    const Scene scene = peer.await("the level", is_in_level);
    CHECK(scene.things->size() == 3);
    CHECK(!scene.overlay.hud->frags);
    rows.insert(scene.position.y.floor());
  }
  CHECK(rows.size() == 3);

  walker.hold("W");
  walker.await("the wall", [](const Scene& scene) { return scene.position.x.floor() > 230; });
  walker.hold("W", false);
  for (Peer& peer : peers) {
    if (&peer == &walker) continue;
    peer.await("the walker", [&](const Scene& scene) {
      const MapPoint place = walker.scene().position;
      return has_player_at(scene, place);
    });
  }
  // An engine that falls out of step ends at once.
  CHECK_MESSAGE(!stock.wait({}), stock.last_words());
}

}  // namespace vecdoom::test
