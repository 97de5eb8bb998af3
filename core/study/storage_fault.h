#pragma once

#include "core/base/error.h"

namespace gynseg {

/// The study's disk or lock failed. No one case is to blame, so work over many cases stops.
class StorageFault : public Error {
public:
    using Error::Error;
};

} // namespace gynseg
