#pragma once

#include "values/store.hpp"

// The operators that tax or subsidise every move. Each works on the canonical form.
namespace upstar {

// {cool(gᴸ) − t | cool(gᴿ) + t} up to the temperature of g, and its mean above that.
// Throws Error unless t is dyadic and above −1.
Value cool(Store& store, Value g, const Rational& t);

// g cooled by its temperature. A number is left as it is.
Value freeze(Store& store, Value g);

// {heat(gᴸ) + t | heat(gᴿ) − t}, or g if it is a number.
Value heat(Store& store, Value g, Value t);

// {overheat(gᴸ) + t | overheat(gᴿ) − t}, or g copies of s if g is an integer.
Value overheat(Store& store, Value g, Value s, Value t);

// g·unit: {gᴸ·unit + (unit + Δ) | gᴿ·unit − (unit + Δ)} over every incentive Δ of the unit, or
// g copies of the unit if g is an integer.
Value norton_product(Store& store, Value g, Value unit);

// The simplest game that differs from g by an infinitesimal.
Value reduced_form(Store& store, Value g);

}  // namespace upstar
