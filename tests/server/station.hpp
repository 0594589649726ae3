#pragma once

#include "delivery/doubles.hpp"
#include "outputs/fpga/profile.hpp"
#include "pipeline/pipeline.hpp"
#include "protocol/socket/clients.hpp"
#include "server/server.hpp"
#include "support/scratch.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::test {

/// A different view of two_rooms() for each tic.
inline Scene scene_at(int tic) {
  return {.map = Name("E1M1"),
          .tic = tic,
          .position = {Fixed::nearest(32), Fixed::nearest(64)},
          .angle = Angle::from_degrees(tic)};
}

/// A pipeline for a server, and a twin that says what the server should publish.
struct Station {
  server::Server serve(server::Options options = {}) {
    if (options.address == server::kDefaultAddress) options.address = socket;
    options.standard = fpga::stock_profile();
    return {hub, pipeline, std::move(options)};
  }

  const VectorList& list_at(int tic, const Profile& profile = fpga::stock_profile()) {
    return twin.frame(scene_at(tic), profile);
  }

  const Visibility& visibility_at(int tic) {
    twin.load(scene_at(tic));
    return *twin.visibility({});
  }

  ScratchFolder folder;
  std::string socket = folder / "socket";
  LoadedGame game{{small_game(), two_rooms()}};
  art::Library art{game.resources};
  pipeline::Pipeline pipeline{game.resources, art, {budget_for}};
  pipeline::Pipeline twin{game.resources, art, {budget_for}};
  ManualClock clock;
  std::shared_ptr<delivery::FrameHub> hub =
      std::make_shared<delivery::FrameHub>(delivery::Pacing{}, clock);
};

}  // namespace vecdoom::test
