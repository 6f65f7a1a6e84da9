//! Takes in a folder, file or archive, and repairs its packing on a copy.
