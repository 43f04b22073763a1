//! Small enums and their ids.

/// One of a few values that commands, files and replay lines name by a fixed id.
pub trait Choice: Copy + 'static {
    const ALL: &[Self];
    /// The ids, in the order of [`Self::ALL`].
    const IDS: &[&str];

    fn id(self) -> &'static str;

    fn from_id(id: &str) -> Option<Self> {
        let is_named = |choice: &Self| choice.id().eq_ignore_ascii_case(id.trim());
        Self::ALL.iter().copied().find(is_named)
    }
}

/// Implements [`Choice`] for a plain enum, and does not compile if a variant is left out.
macro_rules! choices {
    ($enum:ident { $($variant:ident => $id:literal),+ $(,)? }) => {
        impl $crate::phrase::Choice for $enum {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const IDS: &[&str] = &[$($id),+];

            fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id),+
                }
            }
        }
    };
}
pub(crate) use choices;
