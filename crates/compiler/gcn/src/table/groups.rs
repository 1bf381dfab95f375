//! The table's text. A group is a list of types, a signature and its members; `T` stands for each type in turn.
//!
//! A member is `MNEMONIC=OPERATION#CONSTANT`. The operation defaults to the mnemonic without its prefix, and a
//! `~` before it swaps the first two sources.

type Group = (&'static str, &'static str, &'static str);

pub const ALL: [&[Group]; 7] = [FLOATS, CONVERSIONS, INTEGERS, COMPARISONS, PACKED, SCALARS, OTHERS];

#[rustfmt::skip]
const FLOATS: &[Group] = &[
    ("f16 f32 f64", "T = T", "v_floor_T v_ceil_T v_trunc_T v_rndne_T v_fract_T v_frexp_mant_T v_rcp_T v_rsq_T v_sqrt_T"),
    ("f16 f32", "T = T", "v_exp_T v_log_T v_sin_T v_cos_T s_floor_T s_ceil_T s_trunc_T s_rndne_T"),
    ("f32", "T = T", "v_rcp_iflag_T=rcp_T"),
    ("f16 f32 f64", "T = T T", "v_add_T v_mul_T v_min_T v_max_T v_min_num_T=min_T v_max_num_T=max_T"),
    ("f16 f32", "T = T T", "v_sub_T v_subrev_T=~sub_T s_add_T s_sub_T s_mul_T s_min_T s_max_T"),
    ("f32", "T = T T", "v_mul_legacy_T v_mul_dx9_zero_T=mul_legacy_T"),
    ("f16 f32 f64", "T = T T T", "v_fma_T"),
    ("f16 f32", "T = T T T",
        "v_mad_T v_madak_T=mad_T v_madmk_T=mad_T v_fmaak_T=fma_T v_fmamk_T=fma_T
         v_min3_T v_max3_T v_med3_T v_minmax_T v_maxmin_T"),
    ("f32", "T = T T T", "v_mad_legacy_T v_fma_legacy_T v_fma_dx9_zero_T=fma_legacy_T s_fmaak_T=fma_T s_fmamk_T=fma_T"),
    ("f16 f32 f64", "T = T T result", "v_fmac_T=fma_T"),
    ("f16 f32", "T = T T result", "v_mac_T=mad_T s_fmac_T=fma_T"),
    ("f16", "T = T i16", "v_ldexp_T"),
    ("f32 f64", "T = T i32", "v_ldexp_T"),
    ("f16", "i16 = T", "v_frexp_exp_i16_T"),
    ("f32 f64", "i32 = T", "v_frexp_exp_i32_T"),
    ("f32", "T = mixed mixed mixed", "v_fma_mix_T=fma_T v_mad_mix_T=mad_T"),
    ("f16", "T = mixed mixed mixed",
        "v_fma_mixlo_T=fma_mix_T v_fma_mixhi_T=fma_mix_T v_mad_mixlo_T=mad_mix_T v_mad_mixhi_T=mad_mix_T"),
    ("f32", "T = b32 b32 T", "v_dot2_T_f16"),
    ("f32", "T = b32 b32 result", "v_dot2c_T_f16=dot2_T_f16 v_dot2acc_T_f16=dot2_T_f16"),
];

#[rustfmt::skip]
const CONVERSIONS: &[Group] = &[
    ("f32 i16 u16", "f16 = T", "v_cvt_f16_T"),
    ("f16 f64 i32 u32", "f32 = T", "v_cvt_f32_T"),
    ("f32 i32 u32", "f64 = T", "v_cvt_f64_T"),
    ("i16 u16", "T = f16", "v_cvt_T_f16"),
    ("f32 f64", "b32 = T", "v_cvt_i32_T v_cvt_u32_T"),
    ("f32", "i32 = T",
        "v_cvt_floor_i32_T v_cvt_flr_i32_T=cvt_floor_i32_T v_cvt_nearest_i32_T v_cvt_rpi_i32_T=cvt_nearest_i32_T"),
    ("0 1 2 3", "f32 = b32", "v_cvt_f32_ubyteT=cvt_f32_ubyte#T"),
    ("f32", "b32 = T T",
        "v_cvt_pkrtz_f16_T v_cvt_pk_rtz_f16_T=cvt_pkrtz_f16_T v_cvt_pknorm_i16_T v_cvt_pknorm_u16_T
         v_cvt_pk_norm_i16_T=cvt_pknorm_i16_T v_cvt_pk_norm_u16_T=cvt_pknorm_u16_T"),
    ("f32", "b32 = T b32 b32", "v_cvt_pk_u8_T"),
    ("i u", "b32 = b32 b32", "v_cvt_pk_T16_T32"),
    ("f16", "b32 = T T", "v_pack_b32_T=pack#0"),
];

#[rustfmt::skip]
const INTEGERS: &[Group] = &[
    ("b32 b64", "T = T", "v_mov_T"),
    ("b16 b32", "T = T", "v_not_T"),
    ("b32", "T = T",
        "v_bfrev_T=brev_T v_ffbh_u32=clz_i32_T v_clz_i32_u32=clz_i32_T v_ffbl_T=ctz_i32_T v_ctz_i32_T
         v_ffbh_i32=cls_i32_T v_cls_i32=cls_i32_T"),
    ("i16 u16 i32 u32", "saturating T = T T", "v_add_T v_sub_T v_add_nc_T=add_T v_sub_nc_T=sub_T"),
    ("u16 u32", "saturating T = T T", "v_subrev_T=~sub_T"),
    ("u32", "saturating T = T T", "v_subrev_nc_T=~sub_T v_mul_i32_i24 v_mul_u32_u24"),
    // Before gfx9, the plain names had a carry.
    ("co_u32 u32", "saturating u32 mask = u32 u32", "v_add_T=add_u32 v_sub_T=sub_u32 v_subrev_T=~sub_u32"),
    ("i32", "T mask = T T", "v_add_T=add_u32 v_sub_T=sub_u32 v_subrev_T=~sub_u32"),
    ("co_u32 u32", "saturating u32 mask = u32 u32 mask", "v_addc_T=addc_u32 v_subb_T=subb_u32 v_subbrev_T=~subb_u32"),
    ("u32", "saturating T mask = T T mask", "v_add_co_ci_T=addc_T v_sub_co_ci_T=subb_T v_subrev_co_ci_T=~subb_T"),
    ("i16 u16 i32 u32", "T = T T", "v_min_T v_max_T"),
    ("u16 i32 u32", "T = T T", "v_mul_lo_T"),
    ("i u", "b32 = b32 b32", "v_mul_hi_T32 v_mul_hi_T32_T24"),
    ("i u", "saturating b16 = b16 b16 b16", "v_mad_T16"),
    ("i u", "saturating b32 = b16 b16 b32", "v_mad_T32_T16"),
    ("i u", "saturating b32 = b32 b32 b32", "v_mad_T32_T24 v_dot2_T32_T16 v_dot4_T32_T8 v_dot8_T32_T4"),
    ("i32", "T = T T result", "v_dot2c_T_i16=dot2_T_i16 v_dot4c_T_i8=dot4_T_i8 v_dot8c_T_i4=dot8_T_i4"),
    ("i u", "T64 mask = b32 b32 T64", "v_mad_T64_T32 v_mad_co_T64_T32=mad_T64_T32"),
    ("i16 u16 i32 u32", "T = T T T", "v_min3_T v_max3_T v_med3_T"),
    ("i32 u32", "T = T T T", "v_minmax_T v_maxmin_T v_bfe_T"),
    ("u32", "saturating T = T T T", "v_sad_u8 v_sad_hi_u8 v_sad_u16 v_sad_u32 v_msad_u8"),
    ("u32", "T = T T T", "v_add3_T v_xad_T v_add_lshl_T v_lshl_add_T v_lerp_u8"),
    ("b32", "T = T T T", "v_lshl_or_T v_and_or_T v_or3_T v_xor3_T v_bfi_T v_alignbit_T v_alignbyte_T v_perm_T"),
    ("b16 b32", "T = T T", "v_and_T v_or_T v_xor_T"),
    ("b32", "T = T T", "v_xnor_T v_bfm_T v_bcnt_u32_T"),
    ("16 32", "bT = bT bT", "v_lshlrev_bT=~lshl_bT v_lshrrev_bT=~lshr_bT v_ashrrev_iT=~ashr_iT"),
    ("b64", "T = b32 T", "v_lshlrev_T=~lshl_T v_lshrrev_T=~lshr_T"),
    ("i64", "T = b32 T", "v_ashrrev_T=~ashr_T"),
    ("32 64", "bT = bT b32", "v_lshl_bT v_lshr_bT"),
    ("32 64", "iT = iT b32", "v_ashr_iT"),
    ("b16 b32", "T = T T mask", "v_cndmask_T"),
    ("b32", "swap", "v_swap_T=nothing"),
];

/// The constant has a bit for each outcome that is accepted: equal, greater, less, unordered.
#[rustfmt::skip]
const COMPARISONS: &[Group] = &[
    ("f16 f32 f64 i16 u16 i32 u32 i64 u64", "mask = T T",
        "v_cmp_f_T=compare_T#0 v_cmp_eq_T=compare_T#1 v_cmp_gt_T=compare_T#2 v_cmp_ge_T=compare_T#3
         v_cmp_lt_T=compare_T#4 v_cmp_le_T=compare_T#5"),
    ("i16 u16 i32 u32 i64 u64", "mask = T T", "v_cmp_ne_T=compare_T#6 v_cmp_t_T=compare_T#7"),
    ("f16 f32 f64", "mask = T T",
        "v_cmp_lg_T=compare_T#6 v_cmp_o_T=compare_T#7 v_cmp_u_T=compare_T#8 v_cmp_nlg_T=compare_T#9
         v_cmp_nle_T=compare_T#10 v_cmp_nlt_T=compare_T#11 v_cmp_nge_T=compare_T#12 v_cmp_ngt_T=compare_T#13
         v_cmp_neq_T=compare_T#14 v_cmp_tru_T=compare_T#15 v_cmp_t_T=compare_T#15"),
    ("f16 f32 f64", "mask = T b32", "v_cmp_class_T"),
    ("i32 u32 u64", "scc = T T", "s_cmp_eq_T=compare_T#1 s_cmp_lg_T=compare_T#6"),
    ("i32 u32", "scc = T T", "s_cmp_gt_T=compare_T#2 s_cmp_ge_T=compare_T#3 s_cmp_lt_T=compare_T#4 s_cmp_le_T=compare_T#5"),
    ("i32 u32", "scc = T short_T",
        "s_cmpk_eq_T=compare_T#1 s_cmpk_gt_T=compare_T#2 s_cmpk_ge_T=compare_T#3 s_cmpk_lt_T=compare_T#4
         s_cmpk_le_T=compare_T#5 s_cmpk_lg_T=compare_T#6"),
    ("b32 b64", "scc = T b32", "s_bitcmp0_T s_bitcmp1_T"),
];

#[rustfmt::skip]
const PACKED: &[Group] = &[
    ("f16 f32", "packed T = T T", "v_pk_add_T v_pk_mul_T"),
    ("f16 f32", "packed T = T T T", "v_pk_fma_T"),
    ("f16", "packed T = T T result", "v_pk_fmac_T=fma_T"),
    ("f16 i16 u16", "packed T = T T", "v_pk_min_T v_pk_max_T"),
    ("i16 u16", "packed saturating T = T T", "v_pk_add_T v_pk_sub_T"),
    ("i16 u16", "packed saturating T = T T T", "v_pk_mad_T"),
    ("b16", "packed T = T T", "v_pk_mul_lo_u16 v_pk_lshlrev_T=~lshl_T v_pk_lshrrev_T=~lshr_T v_pk_ashrrev_i16=~ashr_i16"),
];

#[rustfmt::skip]
const SCALARS: &[Group] = &[
    ("b32 b64", "T = T", "s_mov_T s_brev_T"),
    ("b32 b64", "T nonzero = T", "s_not_T"),
    ("b32 b64", "T nonzero = T T",
        "s_and_T s_or_T s_xor_T s_nand_T s_nor_T s_xnor_T s_andn2_T s_orn2_T s_and_not1_T=andn2_T s_or_not1_T=orn2_T"),
    ("b32 b64", "T nonzero = T b32", "s_lshl_T s_lshr_T"),
    ("i32 i64", "T nonzero = T b32", "s_ashr_T"),
    ("i32 u32 i64 u64", "T nonzero = T b32", "s_bfe_T=field_T"),
    ("b32 b64", "T = b32 b32", "s_bfm_T"),
    ("b32 b64", "T = b32 result", "s_bitset0_T s_bitset1_T"),
    ("b32 b64", "b32 nonzero = T", "s_bcnt0_i32_T s_bcnt1_i32_T"),
    ("b32 b64", "b32 = T", "s_ff0_i32_T s_ff1_i32_T=ctz_i32_T s_ctz_i32_T s_flbit_i32_T=clz_i32_T"),
    ("32 64", "b32 = bT", "s_clz_i32_uT=clz_i32_bT"),
    ("i32", "T = T", "s_flbit_T=cls_T_b32 s_cls_T=cls_T_b32 s_sext_T_i8 s_sext_T_i16"),
    ("i64", "i32 = T", "s_flbit_i32_T=cls_i32_b64 s_cls_i32_T=cls_i32_b64"),
    ("b32 b64", "T = T T scc", "s_cselect_T=~cndmask_T"),
    ("b32 b64", "T = T result scc", "s_cmov_T=~cndmask_T"),
    ("i32 u32", "T scc = T T", "s_add_T s_sub_T s_add_co_T=add_T s_sub_co_T=sub_T s_min_T s_max_T"),
    ("u32", "T scc = T T scc", "s_addc_T s_subb_T s_add_co_ci_T=addc_T s_sub_co_ci_T=subb_T"),
    ("1 2 3 4", "u32 scc = u32 u32", "s_lshlT_add_u32=scaled_add_u32#T"),
    ("u64", "T = T T", "s_add_nc_T=add_T s_sub_nc_T=sub_T s_mul_T"),
    ("i32", "T nonzero = T", "s_abs_T"),
    ("i32", "T nonzero = T T", "s_absdiff_T"),
    ("b32", "T = T T",
        "s_mul_i32=mul_lo_i32 s_mul_hi_i32 s_mul_hi_u32
         s_pack_ll_T_b16=pack#0 s_pack_hl_T_b16=pack#1 s_pack_lh_T_b16=pack#2 s_pack_hh_T_b16=pack#3"),
    ("i32", "T = short_T", "s_movk_T=mov_b32"),
    ("i32", "T = short_T result scc", "s_cmovk_T=~cndmask_b32"),
    ("i32", "T scc = short_T result", "s_addk_T=add_T"),
    ("i32", "T = short_T result", "s_mulk_T=mul_lo_T"),
];

#[rustfmt::skip]
const OTHERS: &[Group] = &[
    ("b32", "T = T", "v_readfirstlane_T"),
    ("b32", "T = T T", "v_readlane_T v_mbcnt_lo_u32_T=mbcnt_u32_T#0 v_mbcnt_hi_u32_T=mbcnt_u32_T#32"),
    ("b32", "T = T T result", "v_writelane_T"),
    ("b32", "T = T T T result", "v_permlane16_T=permute_row#0 v_permlanex16_T=permute_row#16"),
    ("b32", "T = T T offset", "ds_bpermute_T ds_permute_T"),
    ("b32", "T = T offset", "ds_swizzle_T"),
    ("b64", "T =", "s_memtime s_memrealtime"),

    ("flat global", "T load 1",
        "T_load_u8 T_load_i8 T_load_u16 T_load_i16 T_load_b32 T_load_ubyte=load_u8 T_load_sbyte=load_i8
         T_load_ushort=load_u16 T_load_sshort=load_i16 T_load_dword=load_b32"),
    ("flat global", "T load 2", "T_load_b64 T_load_dwordx2=load_b64"),
    ("flat global", "T load 4", "T_load_b128 T_load_dwordx4=load_b128"),
    ("flat global", "T store 1",
        "T_store_b8=store_u8 T_store_b16=store_u16 T_store_b32 T_store_byte=store_u8 T_store_short=store_u16
         T_store_dword=store_b32"),
    ("flat global", "T store 2", "T_store_b64 T_store_dwordx2=store_b64"),
    ("flat global", "T store 4", "T_store_b128 T_store_dwordx4=store_b128"),

    ("", "control", "s_barrier s_barrier_wait=barrier s_sleep s_trap"),
    ("s_nop v_nop s_setprio s_clause s_delay_alu s_barrier_signal s_waitcnt_depctr s_wait_alu", "control", "T=nothing"),
    ("s_waitcnt s_waitcnt_vscnt s_waitcnt_vmcnt s_wait_loadcnt s_wait_storecnt s_wait_loadcnt_dscnt s_wait_storecnt_dscnt",
        "control", "T=wait_for_global"),
    ("s_waitcnt_lgkmcnt s_wait_dscnt s_wait_kmcnt", "control", "T=wait_for_shared"),
    ("buffer_wbinvl1 buffer_wbinvl1_vol buffer_gl0_inv buffer_gl1_inv buffer_wbl2 buffer_invl2 buffer_inv global_inv global_wb",
        "control", "T=system_fence"),
    ("s_dcache_inv s_dcache_wb s_icache_inv", "control", "T=system_fence"),
];
