// The one place in which a slow match's time is judged. An outage is noted in the same transaction
// as any deadline after it, so none can fall for want of a server.
#pragma once

#include "server/service/store.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

// It writes nothing on a site with no slow match or seek.
service::SweepAnswer sweep(Connection& db, const service::Sweep& asked);

}  // namespace crownhead::store
