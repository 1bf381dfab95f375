//! The rules of the portable form, which the front and every back end share.
