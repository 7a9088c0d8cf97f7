//! The search's parameters. Those that do not name the network are for a search by playouts, or for both.

use folkplay_core::tunables;

tunables! {
    pub struct Params {
        /// With the network: PUCT's exploration constant, in standard deviations of the reward.
        network_c_puct: f32 = 2.0, 0.1..=8.0;
        /// With the network: the visits that a move starts with.
        network_fpu_visits: f32 = 0.3, 0.01..=4.0;
        /// With the network: how far those are below the node's mean, in standard deviations.
        network_fpu_reduction: f32 = 0.3, 0.0..=2.0;
        /// With the network: the reward for a sure win, in points.
        network_win_reward: f32 = 6.0, 0.0..=30.0;
        /// With the network: the least standard deviation of the reward.
        network_std_dev: f32 = 0.3, 0.01..=3.0;
        /// With the network: the share of a leaf's value that comes from a playout.
        playout_share: f32 = 0.0, 0.0..=1.0;
        /// PUCT's exploration constant, in standard deviations of the reward.
        c_puct: f32 = 1.5, 0.1..=5.0;
        /// RAVE: the most real visits that the AMAF mean may weigh.
        rave_equivalence: f32 = 20.0, 1.0..=100.0;
        /// First-play urgency: the visits that a move starts with.
        fpu_visits: f32 = 4.0, 0.5..=16.0;
        /// First-play urgency: how far those are below the node's mean, in standard deviations.
        fpu_reduction: f32 = 0.1, 0.0..=1.0;
        /// The visits after which a leaf is expanded. Its priors cost about as much as a playout.
        expansion_visits: u32 = 6, 1..=24;
        /// The most moves that the root keeps, unless more lines are asked for.
        root_width: usize = 48, 8..=120;
        /// The most moves that a node below the root keeps.
        node_width: usize = 24, 4..=64;
        /// How far from the dots a point is searched.
        zone_reach: i32 = 4, 2..=5;
        /// The prior of a waiting move, on which the policy network is not trained.
        waiting_prior: f32 = 0.002, 0.0..=0.02;
        /// The prior of a move that breaks an undeclared Polish chain.
        breaker_prior: f32 = 0.3, 0.0..=1.0;
        /// The least prior of the move that grounds the most dots.
        connection_prior: f32 = 0.1, 0.0..=0.5;
        /// The reward for winning a playout, besides that for its margin.
        win_reward: f32 = 0.5, 0.0..=2.0;
        /// The margin at which a playout's reward turns from linear to a square root.
        margin_damping: f32 = 4.0, 0.5..=16.0;
        /// The playouts' weight of playing elsewhere. They are fitted with 1, which loses dots.
        tenuki_weight: f32 = 0.1, 0.01..=1.0;
        /// The try at which a playout accepts a global move whatever its pattern.
        playout_tries: usize = 4, 1..=12;
    }
}

/// How the tree selects and rewards, which depends on what values its leaves.
#[derive(Clone, Copy)]
pub struct TreeParams {
    pub c_puct: f32,
    pub rave_equivalence: f32,
    pub fpu_visits: f32,
    pub fpu_reduction: f32,
    pub expansion_visits: u32,
    pub win_reward: f32,
    /// The large margins of playouts are mostly luck.
    pub margin_damping: Option<f32>,
    pub min_std_dev: f32,
}

impl Params {
    pub fn for_tree(&self, has_network: bool) -> TreeParams {
        match has_network {
            true => TreeParams {
                c_puct: self.network_c_puct,
                rave_equivalence: self.rave_equivalence,
                fpu_visits: self.network_fpu_visits,
                fpu_reduction: self.network_fpu_reduction,
                expansion_visits: 0,
                win_reward: self.network_win_reward,
                margin_damping: None,
                min_std_dev: self.network_std_dev,
            },
            false => TreeParams {
                c_puct: self.c_puct,
                rave_equivalence: self.rave_equivalence,
                fpu_visits: self.fpu_visits,
                fpu_reduction: self.fpu_reduction,
                expansion_visits: self.expansion_visits,
                win_reward: self.win_reward,
                margin_damping: Some(self.margin_damping),
                min_std_dev: 0.05,
            },
        }
    }
}
